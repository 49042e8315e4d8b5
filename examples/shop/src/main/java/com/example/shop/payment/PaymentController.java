package com.example.shop.payment;

import com.example.shop.order.Order;
import com.example.shop.order.Orders;
import com.example.shop.order.Status;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.validator.constraints.CreditCardNumber;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PaymentController {
  record Card(@NotBlank @Size(max = 19) @CreditCardNumber String cardNumber) {}

  record Receipt(String id, long orderId, BigDecimal amount, Instant paidAt) {}

  private final Orders orders;
  private final PaymentMapper payments;
  private final Loyalty loyalty;
  private final Clock clock;

  PaymentController(Orders orders, PaymentMapper payments, Loyalty loyalty, Clock clock) {
    this.orders = orders;
    this.payments = payments;
    this.loyalty = loyalty;
    this.clock = clock;
  }

  @PostMapping("/orders/{id}/payment")
  @Transactional
  Receipt pay(@PathVariable long id, @Valid @RequestBody Card card) {
    Order order = orders.close(id, Status.PAID);
    Receipt receipt = new Receipt(UUID.randomUUID().toString(), id, order.total(), clock.instant());
    payments.insert(receipt.id(), id, card.cardNumber(), receipt.amount(), receipt.paidAt());
    loyalty.reward(order);
    return receipt;
  }
}
