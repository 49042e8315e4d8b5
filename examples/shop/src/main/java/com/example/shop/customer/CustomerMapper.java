package com.example.shop.customer;

import com.example.shop.GeneratedKey;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
public interface CustomerMapper {
  @Select(
      "SELECT id, name, email, phone, address, points, joined_at FROM customers WHERE id = #{id}")
  Optional<Customer> find(long id);

  @Insert(
      """
      INSERT INTO customers (name, email, phone, address, joined_at)
      VALUES (#{form.name}, #{form.email}, #{form.phone}, #{form.address}, #{now})""")
  @Options(useGeneratedKeys = true, keyProperty = "key.value", keyColumn = "id")
  void insert(Registration form, Instant now, GeneratedKey key);

  @Update("UPDATE customers SET points = points + #{points} WHERE id = #{id}")
  void addPoints(long id, int points);

  @Select("SELECT status, total, placed_at FROM orders WHERE customer_id = #{id} ORDER BY id")
  List<Purchase> purchases(long id);
}
