package com.example.shop.product;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
public interface ProductMapper {
  @Select(
      """
      <script>
      SELECT sku, name, category, price, tax_rate, stock FROM products
      <where><if test="category != null">category = #{category}</if></where>
      ORDER BY name
      </script>""")
  List<Product> list(@Nullable String category);

  @Select("SELECT sku, name, category, price, tax_rate, stock FROM products WHERE sku = #{sku}")
  Optional<Product> find(String sku);

  /** Returns false, and takes nothing, if too few are left. */
  @Update(
      "UPDATE products SET stock = stock - #{quantity} WHERE sku = #{sku} AND stock >= #{quantity}")
  boolean reserve(String sku, int quantity);

  @Update("UPDATE products SET stock = stock + #{quantity} WHERE sku = #{sku}")
  void restock(String sku, int quantity);
}
