package dev.repeater.agent.core.record;

import java.util.concurrent.atomic.AtomicLong;

/** The heap that all recordings may hold together until they are compressed. */
final class Memory {
  private final AtomicLong free;

  Memory(long bytes) {
    free = new AtomicLong(bytes);
  }

  boolean take(long bytes) {
    if (free.addAndGet(-bytes) >= 0) {
      return true;
    }
    release(bytes);
    return false;
  }

  void release(long bytes) {
    free.addAndGet(bytes);
  }
}
