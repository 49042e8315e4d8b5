package com.example.shop.payment;

import com.example.shop.customer.CustomerMapper;
import com.example.shop.order.Order;
import org.springframework.stereotype.Component;

/** A customer earns a point for each whole euro spent on goods. Tax earns nothing. */
@Component
class Loyalty {
  private final CustomerMapper customers;

  Loyalty(CustomerMapper customers) {
    this.customers = customers;
  }

  void reward(Order order) {
    customers.addPoints(order.customerId(), order.total().subtract(order.tax()).intValue());
  }
}
