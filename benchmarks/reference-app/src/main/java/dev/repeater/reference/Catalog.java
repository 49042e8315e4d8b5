package dev.repeater.reference;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
public interface Catalog {
  record Customer(long id, String name, String level, String city) {}

  record Coupon(String code, int percent) {}

  record Product(
      long id, String sku, String title, BigDecimal price, int stock, LocalDateTime updated) {}

  @Select("select id, name, level, city from customer where id = #{id}")
  Customer customer(long id);

  @Select("select code, percent from coupon where code = #{code}")
  Coupon coupon(String code);

  @Select(
      "select id, sku, title, price, stock, updated from product where category = #{category} order by id")
  List<Product> products(int category);
}
