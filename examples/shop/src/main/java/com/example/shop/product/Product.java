package com.example.shop.product;

import java.math.BigDecimal;

/** Something for sale. Its price is without tax. */
public record Product(
    String sku, String name, String category, BigDecimal price, BigDecimal taxRate, int stock) {}
