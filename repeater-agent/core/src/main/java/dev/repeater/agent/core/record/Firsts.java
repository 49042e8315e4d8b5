package dev.repeater.agent.core.record;

import dev.repeater.agent.core.sample.Sampler;
import dev.repeater.model.Call;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells which recordings probably filled the application's caches, and so are replayed first. */
final class Firsts {
  private static final int MOST_OPERATIONS = 10_000;

  private final Map<String, Integer> endpoints = new HashMap<>();
  private final Set<Integer> operations = new HashSet<>();

  boolean isFirst(String endpoint, List<Call> calls) {
    int before = endpoints.getOrDefault(endpoint, 0);
    boolean first = before < Sampler.FIRSTS;
    if (first) {
      endpoints.put(endpoint, before + 1);
    }
    for (Call call : calls) {
      // By endpoint, since a class initialiser or a lazy singleton may use a familiar statement.
      int use = 31 * endpoint.hashCode() + call.operation().hashCode();
      first |= operations.size() < MOST_OPERATIONS && operations.add(use);
    }
    return first;
  }
}
