package dev.repeater.agent.core.guard;

/** Recognises work that is done once for the whole process, by whichever call needs it first. */
final class Initialisers {
  /** Returns whether a thread, which need not be the current one, is at such work. */
  boolean runOn(Thread thread) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        return true;
      }
    }
    return false;
  }
}
