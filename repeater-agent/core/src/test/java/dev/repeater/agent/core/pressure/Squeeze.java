package dev.repeater.agent.core.pressure;

import dev.repeater.agent.core.status.Log;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Puts its own JVM under pressure, and prints what the gauges make of it. */
final class Squeeze {
  private static final int CHUNK = 8 << 10;
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  @SuppressWarnings("unused") // Keeps the compiler from leaving the garbage unmade.
  private static volatile Object garbage;

  private static long seconds;

  private Squeeze() {}

  public static void main(String[] arguments) {
    Pressure.ofThisJvm(new Log(System.out), 0).measure(0, true);
    if (arguments.length > 0) {
      System.out.println("garbage " + strained(HeapGauge.ofThisJvm(), 200));
      fillAndEmpty(arguments[0].equals("G1"));
      System.out.println("pauses " + (pauses() >= Strain.GC.begins));
    }
    System.out.println("done");
  }

  private static void fillAndEmpty(boolean collectsUnasked) {
    Gauge heap = HeapGauge.ofThisJvm();
    long most =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .mapToLong(pool -> pool.getUsage().getMax())
            .max()
            .orElseThrow();
    List<byte[]> held = new ArrayList<>();
    while (held.size() < 0.86 * most / CHUNK) {
      held.add(new byte[CHUNK - 16]);
    }
    if (!collectsUnasked) {
      System.gc();
    }
    System.out.println("full " + strained(heap, 1000));
    held.clear();
    int readings = 0;
    while (readings < 1000 && churnAndRead(heap) >= Strain.HEAP.ends) {
      readings++;
    }
    System.out.println("recovered " + (readings < 1000));
  }

  private static boolean strained(Gauge heap, int readings) {
    for (int i = 0; i < readings; i++) {
      if (churnAndRead(heap) >= Strain.HEAP.begins) {
        return true;
      }
    }
    return false;
  }

  /** Makes a mebibyte of garbage, which stands for a second's work. */
  private static double churnAndRead(Gauge heap) {
    for (int i = 0; i < 128; i++) {
      garbage = new byte[CHUNK];
    }
    return heap.read(++seconds * SECOND);
  }

  /** Collects without a break, with so many objects alive that marking them is most of the work. */
  private static double pauses() {
    List<Object> alive = new ArrayList<>();
    for (int i = 0; i < 1_000_000; i++) {
      alive.add(new Object());
    }
    garbage = alive;
    Gauge pauses = TimeGauge.ofPauses();
    double share = 0;
    for (int i = 0; i < 12; i++) {
      System.gc();
      share = pauses.read(System.nanoTime());
    }
    return share;
  }
}
