package com.example.shop.product;

import com.example.shop.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ProductController {
  private final ProductMapper products;

  ProductController(ProductMapper products) {
    this.products = products;
  }

  @GetMapping("/products")
  List<Product> list(@RequestParam(required = false) @Nullable String category) {
    return products.list(category);
  }

  @GetMapping("/products/{sku}")
  Product get(@PathVariable String sku) {
    return products.find(sku).orElseThrow(() -> Refusal.notFound("product", sku));
  }
}
