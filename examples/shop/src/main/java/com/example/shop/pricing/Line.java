package com.example.shop.pricing;

import java.math.BigDecimal;

/** A product in a basket, at the price it had then. */
public record Line(String sku, int quantity, BigDecimal unitPrice) {}
