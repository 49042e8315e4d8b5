package com.example.shop.customer;

import com.example.shop.GeneratedKey;
import com.example.shop.Refusal;
import jakarta.validation.Valid;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CustomerController {
  private final CustomerMapper customers;
  private final Executor executor;
  private final Clock clock;

  CustomerController(CustomerMapper customers, Executor applicationTaskExecutor, Clock clock) {
    this.customers = customers;
    this.executor = applicationTaskExecutor;
    this.clock = clock;
  }

  @PostMapping("/customers")
  @ResponseStatus(HttpStatus.CREATED)
  Customer register(@Valid @RequestBody Registration form) {
    GeneratedKey key = new GeneratedKey();
    try {
      customers.insert(form, clock.instant(), key);
    } catch (DuplicateKeyException taken) {
      throw Refusal.conflict("That e-mail address is already registered");
    }
    return get(key.getValue());
  }

  @GetMapping("/customers/{id}")
  Customer get(@PathVariable long id) {
    return customers.find(id).orElseThrow(() -> Refusal.notFound("customer", id));
  }

  @GetMapping("/customers/{id}/statement")
  Statement statement(@PathVariable long id) {
    Customer customer = get(id);
    CompletableFuture<List<Purchase>> history =
        CompletableFuture.supplyAsync(() -> customers.purchases(id), executor);
    return history
        .thenApplyAsync(purchases -> Statement.of(customer, purchases, clock.instant()), executor)
        .join();
  }
}
