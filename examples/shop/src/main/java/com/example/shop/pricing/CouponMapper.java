package com.example.shop.pricing;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
public interface CouponMapper {
  @Select("SELECT rate FROM coupons WHERE code = #{code} AND valid_until >= #{today}")
  Optional<BigDecimal> rate(String code, LocalDate today);
}
