package dev.repeater.console.gateway;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Bounds the days, far from today, that an app's recordings may be dated. Each day is an open
 * index. A clock that is merely shifted needs one a day as any other does, and one that jumps about
 * would open thousands.
 */
final class StrayDays {
  static final int MAX_DAYS = 30;
  private static final Duration NEAR = Duration.ofDays(2);

  private final InstantSource clock;
  private final Map<String, Set<Instant>> daysByApp = new HashMap<>();
  private Instant today = Instant.EPOCH;

  StrayDays(InstantSource clock) {
    this.clock = clock;
  }

  boolean admit(String app, Instant recorded) {
    Instant now = clock.instant();
    return Duration.between(recorded, now).abs().compareTo(NEAR) <= 0
        || admitStray(app, day(recorded), day(now));
  }

  private synchronized boolean admitStray(String app, Instant day, Instant current) {
    if (!current.equals(today)) {
      today = current;
      daysByApp.clear();
    }
    Set<Instant> days = daysByApp.computeIfAbsent(app, any -> new HashSet<>());
    return days.contains(day) || (days.size() < MAX_DAYS && days.add(day));
  }

  private static Instant day(Instant time) {
    return time.truncatedTo(ChronoUnit.DAYS);
  }
}
