package dev.repeater.agent.core.pressure;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How much of the space for long-lived objects was still in use after it was last collected. */
final class HeapGauge implements Gauge {
  /**
   * An application that has let go of its data may never cause another collection of that space. A
   * heap that is really short soon does.
   */
  private static final long TRUSTED_NANOS = TimeUnit.SECONDS.toNanos(15);

  /** G1 needs about as many young collections to finish marking and free what is dead. */
  private static final int G1_COLLECTIONS = 10;

  private final @Nullable MemoryPoolMXBean pool;
  private final List<GarbageCollectorMXBean> collectors;
  private final boolean g1;
  private long live = -1;
  private long liveSince;
  private long collectionsWhenRoomy = -1;

  private HeapGauge(@Nullable MemoryPoolMXBean pool) {
    this.pool = pool;
    collectors = ManagementFactory.getGarbageCollectorMXBeans();
    g1 = pool != null && pool.getName().startsWith("G1");
  }

  static Gauge ofThisJvm() {
    MemoryPoolMXBean tenured = null;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      // A nursery is full before each collection, and so has no threshold; but ZGC's has.
      if (pool.getType() == MemoryType.HEAP
          && pool.isUsageThresholdSupported()
          && !pool.getName().contains("Young")) {
        tenured = pool;
      }
    }
    return new HeapGauge(tenured);
  }

  @Override
  public double read(long now) {
    MemoryUsage current = pool == null ? null : pool.getUsage();
    MemoryUsage collected = pool == null ? null : pool.getCollectionUsage();
    if (current == null || collected == null) {
      return 0;
    }
    double most = current.getMax() > 0 ? current.getMax() : Runtime.getRuntime().maxMemory();
    if (collected.getUsed() != live) {
      live = collected.getUsed();
      liveSince = now;
    }
    double used = current.getUsed() / most;
    if (g1 && staysFull(used)) {
      return used;
    }
    return now - liveSince < TRUSTED_NANOS ? Math.min(used, live / most) : 0;
  }

  /** Before JDK 20, G1 reports on its old space only when it has found garbage there. */
  private boolean staysFull(double used) {
    long collections = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      collections += collector.getCollectionCount();
    }
    if (used < Strain.HEAP.begins || collectionsWhenRoomy < 0) {
      collectionsWhenRoomy = collections;
    }
    return collections - collectionsWhenRoomy >= G1_COLLECTIONS;
  }
}
