package dev.repeater.agent.core.sample;

import java.util.concurrent.atomic.AtomicLong;

/** A token bucket without a lock. Asking an empty one writes nothing. */
final class Bucket {
  private final int size;

  /** The time at which the bucket would have been empty. */
  private final AtomicLong emptied;

  Bucket(int size, long emptiedAt) {
    this.size = size;
    emptied = new AtomicLong(emptiedAt);
  }

  boolean take(long intervalNanos, long now) {
    while (true) {
      long last = emptied.get();
      long saved = Math.min(now - last, size * intervalNanos);
      if (saved < intervalNanos) {
        return false;
      }
      if (emptied.compareAndSet(last, now - saved + intervalNanos)) {
        return true;
      }
    }
  }

  void giveBack(long intervalNanos) {
    emptied.addAndGet(-intervalNanos);
  }

  void empty(long now) {
    emptied.set(now);
  }
}
