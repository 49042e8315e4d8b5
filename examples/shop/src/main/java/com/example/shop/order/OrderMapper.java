package com.example.shop.order;

import com.example.shop.GeneratedKey;
import com.example.shop.pricing.Line;
import com.example.shop.pricing.Price;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;

/** Its statements are in {@code OrderMapper.xml}. */
@Mapper
public interface OrderMapper {
  Optional<Order> find(long id);

  List<Line> lines(long orderId);

  void insert(
      String reference,
      long customerId,
      Price price,
      String pickupCode,
      Instant now,
      GeneratedKey key);

  void insertLines(long orderId, List<Line> lines);

  /** Returns false if the order was not open. */
  boolean close(long id, Status status);
}
