package dev.repeater.agent.core.sample;

import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.PerThread;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.Sampling;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Gives every endpoint its own quota, so that hot ones do not crowd out rare ones. */
public final class Sampler {
  /** So many calls of each endpoint are recorded at once. */
  public static final int FIRSTS = 5;

  public static final int MOST_ENDPOINTS = 4000;

  private static final int BURST = 200;
  private static final long RECORDING_NANOS = TimeUnit.SECONDS.toNanos(1) / 200;
  private static final long PROBE_NANOS = TimeUnit.SECONDS.toNanos(1) / 10;

  final Endpoints endpoints = new Endpoints();
  final Routes routes = new Routes(endpoints);
  final Strays strays = new Strays();
  final Counts counts;
  final Intake intake;
  final LongSupplier clock;

  private final Options options;
  private final PerThread<Visit> visits = PerThread.of(() -> new Visit(this, "", ""));
  private final Bucket recordings;
  private final Bucket familiarProbes;
  private final Bucket otherProbes;
  private volatile Policy policy;

  public Sampler(Options options, Counts counts, Intake intake, LongSupplier nanoClock) {
    this.options = options;
    this.counts = counts;
    this.intake = intake;
    clock = nanoClock;
    policy = new Policy(0, options, Settings.DEFAULTS);
    long longAgo = clock.getAsLong() - TimeUnit.HOURS.toNanos(1);
    recordings = new Bucket(BURST, longAgo);
    familiarProbes = new Bucket(BURST, longAgo);
    otherProbes = new Bucket(BURST, longAgo);
  }

  public Policy policy() {
    return policy;
  }

  /** Returns the policy that follows from new settings, not yet in force. */
  public Policy next(Settings settings) {
    return new Policy(policy.sequence() + 1, options, settings);
  }

  public void enforce(Policy next) {
    policy = next;
  }

  public Entrance entrance(String kind, String codec) {
    return new Visit(this, kind, codec);
  }

  /** Samples a call whose endpoint is known as it arrives. */
  public @Nullable Task sample(String kind, String codec, String endpoint) {
    return visits.get().arriveAt(kind, codec, endpoint);
  }

  Quota.Turn take(Quota quota, Sampling sampling, long now) {
    Quota.Turn turn = quota.take(sampling, now);
    // Many endpoints' rates add up. This caps the sum, but never near the rate that was asked for.
    boolean capped =
        turn == Quota.Turn.DUE
            && sampling.isRate()
            && !recordings.take(Math.min(RECORDING_NANOS, sampling.intervalNanos() / 10), now);
    return capped ? Quota.Turn.NONE : turn;
  }

  /**
   * Returns whether a call may be captured in case it is a new endpoint's first. A crawler's paths
   * seldom begin as the application's do, and so use up an allowance of their own.
   */
  boolean probe(boolean familiar, long now) {
    return (familiar ? familiarProbes : otherProbes).take(PROBE_NANOS, now);
  }

  /** Gives back a probe that found an endpoint. */
  void probed(boolean familiar) {
    (familiar ? familiarProbes : otherProbes).giveBack(PROBE_NANOS);
  }
}
