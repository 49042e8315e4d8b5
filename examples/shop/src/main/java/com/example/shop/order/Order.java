package com.example.shop.order;

import java.math.BigDecimal;
import java.time.Instant;

public record Order(
    long id,
    String reference,
    long customerId,
    Status status,
    BigDecimal discount,
    BigDecimal net,
    BigDecimal tax,
    BigDecimal total,
    String pickupCode,
    Instant placedAt) {}
