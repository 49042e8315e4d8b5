package com.example.shop.customer;

import com.example.shop.order.Status;
import java.math.BigDecimal;
import java.time.Instant;

public record Purchase(Status status, BigDecimal total, Instant placedAt) {}
