package com.example.shop.customer;

import com.example.shop.order.Status;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** What a customer has ordered and paid so far. */
record Statement(long customerId, int orders, BigDecimal spent, int points, Instant issuedAt) {
  static Statement of(Customer customer, List<Purchase> purchases, Instant now) {
    BigDecimal spent = new BigDecimal("0.00");
    for (Purchase purchase : purchases) {
      if (purchase.status() == Status.PAID) {
        spent = spent.add(purchase.total());
      }
    }
    return new Statement(customer.id(), purchases.size(), spent, customer.points(), now);
  }
}
