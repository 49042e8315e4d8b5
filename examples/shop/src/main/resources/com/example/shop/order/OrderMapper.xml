<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="com.example.shop.order.OrderMapper">
  <select id="find" resultType="com.example.shop.order.Order">
    SELECT id, reference, customer_id, status, discount, net, tax, total, pickup_code, placed_at
    FROM orders WHERE id = #{id}
  </select>

  <select id="lines" resultType="com.example.shop.pricing.Line">
    SELECT sku, quantity, unit_price FROM order_lines WHERE order_id = #{orderId} ORDER BY id
  </select>

  <insert id="insert" useGeneratedKeys="true" keyProperty="key.value" keyColumn="id">
    INSERT INTO orders (reference, customer_id, discount, net, tax, total, pickup_code, placed_at)
    VALUES (#{reference}, #{customerId}, #{price.discount}, #{price.net}, #{price.tax},
            #{price.total}, #{pickupCode}, #{now})
  </insert>

  <insert id="insertLines">
    INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES
    <foreach collection="lines" item="line" separator=",">
      (#{orderId}, #{line.sku}, #{line.quantity}, #{line.unitPrice})
    </foreach>
  </insert>

  <update id="close">
    UPDATE orders SET status = #{status} WHERE id = #{id} AND status = 'OPEN'
  </update>
</mapper>
