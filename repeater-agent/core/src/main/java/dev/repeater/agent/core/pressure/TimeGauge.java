package dev.repeater.agent.core.pressure;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The share of the last few seconds that went to something. It reads 0 until it has seen them. */
final class TimeGauge implements Gauge {
  private static final int SECONDS = 10;

  private final LongSupplier spentNanos;
  private final double capacity;
  private final long[] times;
  private final long[] totals;
  private long readings;

  TimeGauge(LongSupplier spentNanos, double capacity, int seconds) {
    this.spentNanos = spentNanos;
    this.capacity = capacity;
    times = new long[seconds];
    totals = new long[seconds];
  }

  static Gauge ofPauses() {
    List<GarbageCollectorMXBean> pausing = new ArrayList<>();
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      if (timesPauses(collector.getName())) {
        pausing.add(collector);
      }
    }
    return new TimeGauge(
        () ->
            TimeUnit.MILLISECONDS.toNanos(
                pausing.stream().mapToLong(GarbageCollectorMXBean::getCollectionTime).sum()),
        1,
        SECONDS);
  }

  /** The others time whole cycles, through which the application runs on. */
  private static boolean timesPauses(String collector) {
    return !collector.endsWith("Cycles")
        && !collector.equals("ZGC")
        && !collector.equals("ConcurrentMarkSweep");
  }

  static Gauge ofCpu() {
    OperatingSystemMXBean system =
        (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    // Not getProcessCpuLoad: each call restarts the interval of the application's own metrics.
    return new TimeGauge(
        system::getProcessCpuTime,
        Math.min(system.getAvailableProcessors(), CpuLimit.in(Paths.get("/sys/fs/cgroup"))),
        SECONDS);
  }

  @Override
  public double read(long now) {
    int slot = (int) (readings % times.length);
    long total = spentNanos.getAsLong();
    double share =
        readings++ < times.length ? 0 : (total - totals[slot]) / (capacity * (now - times[slot]));
    times[slot] = now;
    totals[slot] = total;
    return share;
  }
}
