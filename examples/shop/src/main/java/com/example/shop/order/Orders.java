package com.example.shop.order;

import com.example.shop.GeneratedKey;
import com.example.shop.Refusal;
import com.example.shop.customer.CustomerMapper;
import com.example.shop.pricing.Basket;
import com.example.shop.pricing.Line;
import com.example.shop.pricing.Price;
import com.example.shop.pricing.Pricing;
import com.example.shop.product.ProductMapper;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes an order from placed to paid or cancelled, and keeps the stock in step. */
@Service
public class Orders {
  /** Without the letters and digits that are easily confused at the counter. */
  private static final String CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY3479";

  private final SecureRandom random = new SecureRandom();
  private final OrderMapper orders;
  private final ProductMapper products;
  private final CustomerMapper customers;
  private final Pricing pricing;
  private final Clock clock;

  Orders(
      OrderMapper orders,
      ProductMapper products,
      CustomerMapper customers,
      Pricing pricing,
      Clock clock) {
    this.orders = orders;
    this.products = products;
    this.customers = customers;
    this.pricing = pricing;
    this.clock = clock;
  }

  public Order get(long id) {
    return orders.find(id).orElseThrow(() -> Refusal.notFound("order", id));
  }

  @Transactional
  public Order place(long customerId, Basket basket) {
    if (customers.find(customerId).isEmpty()) {
      throw Refusal.notFound("customer", customerId);
    }
    Price price = pricing.of(basket);
    for (Line line : price.lines()) {
      if (!products.reserve(line.sku(), line.quantity())) {
        throw Refusal.conflict("Too few of " + line.sku() + " are in stock");
      }
    }
    GeneratedKey key = new GeneratedKey();
    String reference = UUID.randomUUID().toString();
    orders.insert(reference, customerId, price, pickupCode(), clock.instant(), key);
    orders.insertLines(key.getValue(), price.lines());
    return get(key.getValue());
  }

  @Transactional
  public Order cancel(long id) {
    Order order = close(id, Status.CANCELLED);
    for (Line line : orders.lines(id)) {
      products.restock(line.sku(), line.quantity());
    }
    return order;
  }

  @Transactional
  public Order close(long id, Status status) {
    boolean wasOpen = orders.close(id, status);
    Order order = get(id);
    if (!wasOpen) {
      throw Refusal.conflict("Order " + id + " is already " + order.status());
    }
    return order;
  }

  private String pickupCode() {
    StringBuilder code = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      code.append(CODE_LETTERS.charAt(random.nextInt(CODE_LETTERS.length())));
    }
    return code.toString();
  }
}
