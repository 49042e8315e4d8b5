package com.example.shop;

import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** A request that the shop turns down. It rolls the transaction back. */
public final class Refusal extends ResponseStatusException {
  private Refusal(HttpStatus status, String reason) {
    super(status, reason);
  }

  public static Refusal notFound(String what, Object id) {
    return new Refusal(HttpStatus.NOT_FOUND, "There is no " + what + " " + id);
  }

  public static Refusal conflict(String reason) {
    return new Refusal(HttpStatus.CONFLICT, reason);
  }

  public static Refusal invalid(String reason) {
    return new Refusal(HttpStatus.BAD_REQUEST, reason);
  }
}
