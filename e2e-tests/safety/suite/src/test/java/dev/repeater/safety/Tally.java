package dev.repeater.safety;

import dev.repeater.model.link.Heartbeat;
import java.util.Map;
import java.util.function.Predicate;

/** An agent's counts. */
record Tally(Map<String, Long> counts) {
  static Tally await(App app, Predicate<Tally> wanted) {
    Heartbeat status = app.console().awaitHeartbeat(beat -> wanted.test(new Tally(beat.counts())));
    return new Tally(status.counts());
  }

  /** Waits for a status that is newer than every request so far. */
  static Tally now(App app) {
    app.uri("");
    Heartbeat stale = app.console().awaitHeartbeat(any -> true);
    return new Tally(app.console().awaitHeartbeat(beat -> !beat.equals(stale)).counts());
  }

  long of(String name) {
    return counts.getOrDefault(name, 0L);
  }

  long dropped() {
    return counts.keySet().stream()
        .filter(name -> name.startsWith("dropped."))
        .mapToLong(this::of)
        .sum();
  }

  /** Whether each of so many calls under {@code sample=all} is excluded, dropped or sent. */
  boolean accountsFor(long calls) {
    return of("seen") == calls
        && of("excluded") + of("sampled") == calls
        && of("sent") + dropped() == of("sampled");
  }
}
