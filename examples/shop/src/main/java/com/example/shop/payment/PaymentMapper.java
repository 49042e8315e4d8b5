package com.example.shop.payment;

import java.math.BigDecimal;
import java.time.Instant;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
public interface PaymentMapper {
  @Insert(
      """
      INSERT INTO payments (id, order_id, card_number, amount, paid_at)
      VALUES (#{id}, #{orderId}, #{cardNumber}, #{amount}, #{paidAt})""")
  void insert(String id, long orderId, String cardNumber, BigDecimal amount, Instant paidAt);
}
