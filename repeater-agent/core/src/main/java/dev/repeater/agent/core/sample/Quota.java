package dev.repeater.agent.core.sample;

import dev.repeater.model.settings.Sampling;
import java.util.concurrent.atomic.AtomicLong;

/** What one endpoint has used under one rule. It holds no rate, so a new one applies at once. */
final class Quota {
  /** The fractions of this number's multiples are evenly spread, and in step with no cycle. */
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Bucket bucket;
  private final AtomicLong offered = new AtomicLong();
  private final AtomicLong passed = new AtomicLong();
  private volatile int firsts = Sampler.FIRSTS;

  Quota(long now) {
    bucket = new Bucket(Sampler.FIRSTS, now);
  }

  /** Takes no lock unless the call is to be recorded. */
  Turn take(Sampling sampling, long now) {
    if (firsts > 0 && takeFirst(now)) {
      return Turn.FIRST;
    }
    boolean due =
        sampling.isRate()
            ? bucket.take(sampling.intervalNanos(), now)
            : ((offered.incrementAndGet() * GOLDEN_RATIO) >>> 11) * 0x1p-53 < sampling.share();
    return due ? Turn.DUE : Turn.NONE;
  }

  /** Lets the next call have a turn that came to nothing. */
  synchronized void giveBack() {
    firsts = Math.min(Sampler.FIRSTS, firsts + 1);
  }

  /** Notes calls that the next recording will stand for. */
  void pass(long calls) {
    passed.addAndGet(calls);
  }

  /** Returns how many calls a recording that is kept now stands for. */
  long weigh() {
    return 1 + passed.getAndSet(0);
  }

  private synchronized boolean takeFirst(long now) {
    if (firsts == 0) {
      return false;
    }
    firsts = firsts - 1;
    bucket.empty(now);
    return true;
  }

  enum Turn {
    NONE,
    /** By a rate or a share. */
    DUE,
    /** As one of the endpoint's first calls. */
    FIRST,
    /** Because all calls are wanted. */
    ALWAYS
  }
}
