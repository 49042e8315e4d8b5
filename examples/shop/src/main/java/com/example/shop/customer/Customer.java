package com.example.shop.customer;

import java.time.Instant;

public record Customer(
    long id,
    String name,
    String email,
    String phone,
    String address,
    int points,
    Instant joinedAt) {}
