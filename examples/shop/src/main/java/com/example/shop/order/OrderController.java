package com.example.shop.order;

import com.example.shop.pricing.Basket;
import com.example.shop.pricing.Line;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderController {
  record Checkout(long customerId, @NotNull @Valid Basket basket) {}

  record Details(@JsonUnwrapped Order order, List<Line> lines) {}

  private final Orders orders;
  private final OrderMapper mapper;

  OrderController(Orders orders, OrderMapper mapper) {
    this.orders = orders;
    this.mapper = mapper;
  }

  @PostMapping("/orders")
  ResponseEntity<Order> place(@Valid @RequestBody Checkout checkout) {
    Order order = orders.place(checkout.customerId(), checkout.basket());
    return ResponseEntity.created(URI.create("/orders/" + order.id())).body(order);
  }

  @GetMapping("/orders/{id}")
  Details get(@PathVariable long id) {
    return new Details(orders.get(id), mapper.lines(id));
  }

  @PostMapping("/orders/{id}/cancellation")
  Order cancel(@PathVariable long id) {
    return orders.cancel(id);
  }
}
