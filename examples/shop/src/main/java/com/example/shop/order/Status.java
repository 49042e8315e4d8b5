package com.example.shop.order;

public enum Status {
  OPEN,
  PAID,
  CANCELLED
}
