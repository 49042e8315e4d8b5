package com.example.shop.pricing;

import jakarta.validation.Valid;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class QuoteController {
  record Quote(UUID id, Price price, BigDecimal shipping, Instant validUntil) {}

  private final Pricing pricing;
  private final Clock clock;

  QuoteController(Pricing pricing, Clock clock) {
    this.pricing = pricing;
    this.clock = clock;
  }

  @PostMapping("/quotes")
  Quote quote(@Valid @RequestBody Basket basket) {
    Price price = pricing.of(basket);
    Instant validUntil = clock.instant().plus(Duration.ofMinutes(30));
    return new Quote(UUID.randomUUID(), price, Shipping.fee(price), validUntil);
  }
}
