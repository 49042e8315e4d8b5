package dev.repeater.agent.core.session;

import dev.repeater.agent.core.hook.ThreadState;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Finds the calls that a class initialiser makes. The stack is walked only where one is likely:
 * after the thread has loaded a class, and at an endpoint's first use of an operation.
 */
final class InitialiserWatch {
  private static final int SLOTS = 8192;
  private static final int PROBES = 8;

  private final AtomicIntegerArray familiar = new AtomicIntegerArray(SLOTS);

  /** Returns whether this thread initialises a class that it has lately loaded. */
  static boolean underWay() {
    if (!ThreadState.mayInitialise(false)) {
      return false;
    }
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        ThreadState.mayInitialise(true);
        return true;
      }
    }
    return false;
  }

  /** Likewise, and for a class that was loaded long before it is initialised. */
  boolean underWay(String endpoint, String operation) {
    int use = (31 * endpoint.hashCode() + operation.hashCode()) | 1;
    for (int probe = 0; probe < PROBES; probe++) {
      int slot = ((use >>> 1 ^ use >>> 16) + probe) & (SLOTS - 1);
      int known = familiar.get(slot);
      if (known == 0) {
        familiar.set(slot, use);
        ThreadState.mayInitialise(true);
      }
      if (known == 0 || known == use) {
        break;
      }
    }
    return underWay();
  }
}
