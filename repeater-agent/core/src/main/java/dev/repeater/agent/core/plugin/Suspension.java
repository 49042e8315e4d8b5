package dev.repeater.agent.core.plugin;

import java.util.concurrent.TimeUnit;

/**
 * Decides when a plugin has failed too often, and how long it then rests. Times are nanoseconds.
 */
final class Suspension {
  static final int FAILURES = 10;

  private static final long WINDOW = TimeUnit.SECONDS.toNanos(10);
  private static final long SHORTEST_PAUSE = TimeUnit.SECONDS.toNanos(5);
  private static final long LONGEST_PAUSE = TimeUnit.MINUTES.toNanos(5);

  private volatile boolean inForce;
  private int failures;
  private long firstFailure;
  private long pause;
  private long until;

  boolean inForce() {
    return inForce;
  }

  /** Counts a failure, and returns whether it begins a suspension. */
  synchronized boolean failed(long now) {
    if (inForce) {
      return false;
    }
    if (failures == 0 || now - firstFailure > WINDOW) {
      failures = 0;
      firstFailure = now;
    }
    if (++failures < FAILURES) {
      return false;
    }
    boolean relapse = pause > 0 && now - until < LONGEST_PAUSE;
    pause = relapse ? Math.min(LONGEST_PAUSE, 2 * pause) : SHORTEST_PAUSE;
    until = now + pause;
    failures = 0;
    inForce = true;
    return true;
  }

  synchronized void endIfDue(long now) {
    if (inForce && now - until >= 0) {
      inForce = false;
    }
  }

  synchronized long pauseSeconds() {
    return TimeUnit.NANOSECONDS.toSeconds(pause);
  }
}
