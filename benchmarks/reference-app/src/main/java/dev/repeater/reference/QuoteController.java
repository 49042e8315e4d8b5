package dev.repeater.reference;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Takes 0.5 KB of JSON, makes three selects, one of 20 rows, and answers with 3 KB. */
@RestController
class QuoteController {
  record Line(String sku, int quantity, String note) {}

  record Request(
      String requestId, long customerId, int category, String coupon, List<Line> lines) {}

  record Quote(
      String requestId,
      Instant at,
      Catalog.Customer customer,
      Catalog.Coupon coupon,
      BigDecimal total,
      List<Catalog.Product> products) {}

  private final Catalog catalog;

  QuoteController(Catalog catalog) {
    this.catalog = catalog;
  }

  @PostMapping("/quotes")
  Quote quote(@RequestBody Request request) {
    Catalog.Customer customer = catalog.customer(request.customerId());
    Catalog.Coupon coupon = catalog.coupon(request.coupon());
    List<Catalog.Product> products = catalog.products(request.category());
    BigDecimal total = BigDecimal.ZERO;
    for (int i = 0; i < request.lines().size(); i++) {
      BigDecimal quantity = BigDecimal.valueOf(request.lines().get(i).quantity());
      total = total.add(products.get(i).price().multiply(quantity));
    }
    return new Quote(request.requestId(), Instant.now(), customer, coupon, total, products);
  }
}
