package dev.repeater.plugin.context;

import java.lang.ref.WeakReference;
import java.util.function.BooleanSupplier;

/** Tells whether a thread waits for its next turn or its next piece of work, as a service does. */
final class Idleness implements BooleanSupplier {
  /** Weak, since the thread holds the session that holds this. */
  private final WeakReference<Thread> thread;

  Idleness(Thread thread) {
    this.thread = new WeakReference<>(thread);
  }

  @Override
  public boolean getAsBoolean() {
    Thread watched = thread.get();
    if (watched == null) {
      return false;
    }
    for (StackTraceElement frame : watched.getStackTrace()) {
      String type = frame.getClassName();
      String method = frame.getMethodName();
      if (!type.startsWith("java.") && !type.startsWith("jdk.") && !type.startsWith("sun.")) {
        return false;
      }
      // A wait for a future, a latch or a lock is a wait in the middle of some work.
      if ((type.equals("java.lang.Thread") && method.startsWith("sleep"))
          || (type.equals("java.lang.Object") && method.startsWith("wait"))
          || method.startsWith("take")
          || (type.startsWith("java.util.concurrent.") && method.startsWith("poll"))) {
        return true;
      }
    }
    return false;
  }
}
