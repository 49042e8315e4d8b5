package dev.repeater.replay.engine;

import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * What a run replays, and how.
 *
 * @param ids at least one, in recorded order
 * @param instances the processes that recorded them
 * @param concurrency the most attempts in flight
 * @param timeout for one attempt
 */
public record Plan(List<String> ids, Set<String> instances, int concurrency, Duration timeout) {
  String last() {
    return ids.get(ids.size() - 1);
  }
}
