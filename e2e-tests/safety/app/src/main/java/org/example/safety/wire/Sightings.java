package org.example.safety.wire;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** What the application saw of each request, kept aside because a response may never arrive. */
final class Sightings {
  private final Map<String, CompletableFuture<String>> byId = new ConcurrentHashMap<>();

  void put(String id, CharSequence seen) {
    of(id).complete(seen.toString());
  }

  String take(String id) throws InterruptedException, ExecutionException, TimeoutException {
    try {
      return of(id).get(1, TimeUnit.MINUTES);
    } finally {
      byId.remove(id);
    }
  }

  private CompletableFuture<String> of(String id) {
    return byId.computeIfAbsent(id, unused -> new CompletableFuture<>());
  }
}
