package dev.repeater.replay.engine;

import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Attempt;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** The way to one target. It can clear the way for one attempt, and notices a hung target. */
final class Lane {
  /** The agent's own time-out says more than silence does, so it gets time to arrive. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final int MAX_SILENCES = 3;
  private static final int MIN_TIMEOUTS = 10;

  private final Target target;
  private final Plan plan;
  private final AtomicBoolean aborted;
  private final ReadWriteLock traffic = new ReentrantReadWriteLock(true);
  private final String idPrefix = UUID.randomUUID() + "-";
  private final AtomicLong attempts = new AtomicLong();
  private final AtomicInteger silences = new AtomicInteger();
  private final AtomicInteger timeouts = new AtomicInteger();

  Lane(Target target, Plan plan, AtomicBoolean aborted) {
    this.target = target;
    this.plan = plan;
    this.aborted = aborted;
  }

  Outcome replay(Recording recording, List<Call> lent, boolean strictReads) {
    return replay(recording, lent, strictReads, traffic.readLock());
  }

  /** Replays with nothing else in flight on the target, and with the closest answers allowed. */
  Outcome replayAlone(Recording recording, List<Call> lent) {
    return replay(recording, lent, false, traffic.writeLock());
  }

  /** Does several replays with nothing else in flight on the target. */
  <T> T alone(Supplier<T> replays) {
    traffic.writeLock().lock();
    try {
      return replays.get();
    } finally {
      traffic.writeLock().unlock();
    }
  }

  private Outcome replay(Recording recording, List<Call> lent, boolean strictReads, Lock way) {
    String id = idPrefix + attempts.incrementAndGet();
    Attempt attempt =
        new Attempt(id, recording, List.copyOf(lent), strictReads, plan.timeout().toMillis());
    Optional<Outcome> outcome;
    way.lock();
    try {
      if (aborted.get()) {
        throw new RunAborted("The run was aborted.");
      }
      outcome = target.replay(attempt, plan.timeout().plus(GRACE));
    } finally {
      way.unlock();
    }
    return outcome.map(this::heard).orElseGet(() -> unheard(attempt));
  }

  private Outcome heard(Outcome outcome) {
    silences.set(0);
    Problem problem = outcome.problem();
    int limit = Math.max(MIN_TIMEOUTS, 2 * plan.concurrency());
    if (problem == null || problem.kind() != Problem.Kind.TIMED_OUT) {
      timeouts.set(0);
    } else if (timeouts.incrementAndGet() >= limit) {
      throw new RunAborted(
          "The application behind %s hangs: %d replays in a row took longer than %d s."
              .formatted(target.name(), limit, plan.timeout().toSeconds()));
    }
    return outcome;
  }

  private Outcome unheard(Attempt attempt) {
    if (silences.incrementAndGet() >= MAX_SILENCES) {
      throw new RunAborted(
          "The run was given up because %s stopped answering: %d replays in a row got no outcome."
              .formatted(target.name(), MAX_SILENCES));
    }
    Problem problem = new Problem(Problem.Kind.TIMED_OUT, "the agent sent no outcome");
    return new Outcome(attempt.id(), attempt.recording().id(), null, List.of(), problem);
  }
}
