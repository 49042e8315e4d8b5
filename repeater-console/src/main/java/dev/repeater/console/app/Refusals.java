package dev.repeater.console.app;

import static java.util.Objects.requireNonNull;

import dev.repeater.console.text.Lines;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.RefusalStore;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Remembers why agents were turned away, since a refused agent appears nowhere else. */
@Component
public final class Refusals {
  /** A refused agent dials again within seconds, so an older refusal has been put right. */
  private static final Duration CURRENT = Duration.ofMinutes(1);

  private static final Duration BETWEEN_STRANGERS = Duration.ofSeconds(5);

  private final AtomicReference<Instant> lastStranger = new AtomicReference<>(Instant.EPOCH);
  private final RefusalStore store;
  private final Clock clock;

  Refusals(Metadata metadata, Clock clock) {
    this.store = metadata.refusals();
    this.clock = clock;
  }

  public void note(String app, String origin, String reason) {
    Instant now = clock.instant();
    if (app.equals(RefusalStore.UNKNOWN_APP)) {
      // Anybody can be refused, and must not be able to keep the database busy that way.
      Instant last = requireNonNull(lastStranger.get());
      if (last.plus(BETWEEN_STRANGERS).isAfter(now) || !lastStranger.compareAndSet(last, now)) {
        return;
      }
    }
    store.put(
        new RefusalStore.Refused(
            app, "%.100s".formatted(Lines.untrusted(origin)), Lines.untrusted(reason), now));
  }

  public Optional<RefusalStore.Refused> current(String app) {
    return store
        .find(app)
        .filter(refusal -> refusal.refusedAt().plus(CURRENT).isAfter(clock.instant()));
  }

  @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
  void forget() {
    store.deleteBefore(clock.instant().minus(CURRENT));
  }
}
