package dev.repeater.agent.core.record;

import dev.repeater.model.settings.Sampling;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Gives every endpoint the same quota, so that hot ones do not crowd out rare ones. */
final class Sampler {
  /** Endpoints past this number share one quota. */
  static final int MOST_ENDPOINTS = 10_000;

  private static final int MOST_PER_SECOND = 200;

  private final Sampling sampling;
  private final Map<String, Quota> quotas = new ConcurrentHashMap<>();
  private final Quota others;
  private final Quota process;

  Sampler(Sampling sampling, long now) {
    this.sampling = sampling;
    others = new Quota(sampling.intervalNanos(), 1, now);
    // A crawler makes a new endpoint with each request. This caps the cost, but never below the
    // rate that was asked for.
    long interval = TimeUnit.SECONDS.toNanos(1) / MOST_PER_SECOND;
    process = new Quota(Math.min(interval, sampling.intervalNanos() / 10), MOST_PER_SECOND, now);
  }

  /** Returns how many calls a recording of this one would stand for, or 0 to leave it alone. */
  long weight(String endpoint, long now) {
    if (sampling.isAll()) {
      return 1;
    }
    if (!sampling.isRate()) {
      return 0;
    }
    long weight = quota(endpoint, now).take(now);
    return weight > 0 && process.take(now) > 0 ? weight : 0;
  }

  private Quota quota(String endpoint, long now) {
    Quota quota = quotas.get(endpoint);
    if (quota != null) {
      return quota;
    }
    return quotas.size() >= MOST_ENDPOINTS
        ? others
        : quotas.computeIfAbsent(
            endpoint, any -> new Quota(sampling.intervalNanos(), Firsts.PER_ENDPOINT, now));
  }

  /** A token bucket that starts full. */
  private static final class Quota {
    private final long interval;
    private final long burst;
    private long next;
    private long calls;

    Quota(long interval, int size, long now) {
      this.interval = interval;
      burst = (size - 1) * interval;
      next = now - burst;
    }

    synchronized long take(long now) {
      calls++;
      if (now - next < 0) {
        return 0;
      }
      next = (now - next > burst ? now - burst : next) + interval;
      long weight = calls;
      calls = 0;
      return weight;
    }
  }
}
