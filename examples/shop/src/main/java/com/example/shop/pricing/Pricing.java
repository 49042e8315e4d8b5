package com.example.shop.pricing;

import com.example.shop.Refusal;
import com.example.shop.product.Product;
import com.example.shop.product.ProductMapper;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Prices a basket. Discount and tax are rounded line by line, as the invoice shows them. */
@Service
public class Pricing {
  private final ProductMapper products;
  private final CouponMapper coupons;
  private final Clock clock;

  Pricing(ProductMapper products, CouponMapper coupons, Clock clock) {
    this.products = products;
    this.coupons = coupons;
    this.clock = clock;
  }

  public Price of(Basket basket) {
    BigDecimal rate = discountRate(basket.coupon());
    List<Line> lines = new ArrayList<>();
    BigDecimal discount = BigDecimal.ZERO;
    BigDecimal net = BigDecimal.ZERO;
    BigDecimal tax = BigDecimal.ZERO;
    for (Basket.Item item : basket.items()) {
      Product product =
          products.find(item.sku()).orElseThrow(() -> Refusal.notFound("product", item.sku()));
      BigDecimal listed = product.price().multiply(BigDecimal.valueOf(item.quantity()));
      BigDecimal off = cents(listed.multiply(rate));
      BigDecimal charged = listed.subtract(off);
      lines.add(new Line(product.sku(), item.quantity(), product.price()));
      discount = discount.add(off);
      net = net.add(charged);
      tax = tax.add(cents(charged.multiply(product.taxRate())));
    }
    return new Price(lines, discount, net, tax, net.add(tax));
  }

  private BigDecimal discountRate(@Nullable String coupon) {
    if (coupon == null) {
      return BigDecimal.ZERO;
    }
    return coupons
        .rate(coupon, LocalDate.now(clock))
        .orElseThrow(() -> Refusal.invalid("The coupon " + coupon + " is unknown or has expired"));
  }

  private static BigDecimal cents(BigDecimal amount) {
    return amount.setScale(2, RoundingMode.HALF_UP);
  }
}
