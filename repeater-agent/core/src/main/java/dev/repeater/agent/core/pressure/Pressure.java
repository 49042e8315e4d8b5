package dev.repeater.agent.core.pressure;

import dev.repeater.agent.core.status.Log;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The strains that the JVM is under. The agent's thread measures, and any thread may ask. */
public final class Pressure {
  /** So many readings in a row must be calm for a strain to end. */
  static final int CALM_READINGS = 3;

  private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Log log;
  private final Map<Strain, Gauge> gauges;
  private final Map<Strain, Integer> calm = new EnumMap<>(Strain.class);
  private volatile Set<Strain> strains = EnumSet.noneOf(Strain.class);
  private long nextReading;

  Pressure(Map<Strain, Gauge> gauges, Log log, long now) {
    this.gauges = gauges;
    this.log = log;
    nextReading = now;
  }

  /** Loads the management classes, which takes a while. It does without those that are missing. */
  public static Pressure ofThisJvm(Log log, long now) {
    Map<Strain, Gauge> gauges = new EnumMap<>(Strain.class);
    try {
      gauges.put(Strain.HEAP, HeapGauge.ofThisJvm());
      gauges.put(Strain.GC, TimeGauge.ofPauses());
      gauges.put(Strain.CPU, TimeGauge.ofCpu());
    } catch (LinkageError | RuntimeException e) {
      log.print(
          gauges.isEmpty()
              ? "this runtime lacks java.management, so the agent cannot back off under pressure"
              : "this runtime lacks jdk.management, so the agent cannot back off when CPU is short");
    }
    return new Pressure(gauges, log, now);
  }

  public boolean has(Strain strain) {
    return strains.contains(strain);
  }

  /** Returns one sentence for each strain. */
  public List<String> troubles() {
    List<String> troubles = new ArrayList<>();
    for (Strain strain : strains) {
      troubles.add("Backing off (" + strain.reason() + "): " + strain.trouble + ".");
    }
    return troubles;
  }

  /**
   * Reads the gauges if it is time.
   *
   * @param cpuMatters whether anything would be held back for want of CPU
   */
  public void measure(long now, boolean cpuMatters) {
    if (now - nextReading < 0) {
      return;
    }
    nextReading = now + PERIOD_NANOS;
    for (Map.Entry<Strain, Gauge> gauge : gauges.entrySet()) {
      Strain strain = gauge.getKey();
      double level = gauge.getValue().read(now);
      note(strain, strain == Strain.CPU && !cpuMatters ? 0 : level);
    }
  }

  private void note(Strain strain, double level) {
    int readings = level < strain.ends ? calm.getOrDefault(strain, 0) + 1 : 0;
    calm.put(strain, Math.min(readings, CALM_READINGS));
    boolean was = has(strain);
    if (was ? readings < CALM_READINGS : level < strain.begins) {
      return;
    }
    Set<Strain> next = EnumSet.copyOf(strains);
    if (was) {
      next.remove(strain);
    } else {
      next.add(strain);
    }
    strains = next;
    log.print(
        was
            ? "recovered from " + strain.reason()
            : "backing off (" + strain.reason() + "): " + strain.trouble);
  }
}
