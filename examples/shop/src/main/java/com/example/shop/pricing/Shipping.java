package com.example.shop.pricing;

import java.math.BigDecimal;

/** Delivery is free from a net price of 50.00. */
final class Shipping {
  private static final BigDecimal FREE_FROM = new BigDecimal("50.00");

  private Shipping() {}

  static BigDecimal fee(Price price) {
    if (price.net().compareTo(FREE_FROM) < 0) {
      return new BigDecimal("4.90");
    }
    return new BigDecimal("0.00");
  }
}
