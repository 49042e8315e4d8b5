package com.example.shop.pricing;

import java.math.BigDecimal;
import java.util.List;

/** The price of a basket. {@code net} is after the discount and before tax. */
public record Price(
    List<Line> lines, BigDecimal discount, BigDecimal net, BigDecimal tax, BigDecimal total) {}
