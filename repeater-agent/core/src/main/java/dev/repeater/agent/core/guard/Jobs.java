package dev.repeater.agent.core.guard;

/** Recognises work that runs by the clock, which a start-up only sets going. */
final class Jobs {
  private Jobs() {}

  /** Returns whether this thread is at such work. */
  static boolean running() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String type = frame.getClassName();
      // A container finds a new application by the clock, and starts it there and then.
      if (Initialisers.is(frame)
          || type.equals("org.apache.catalina.startup.HostConfig")
          || type.startsWith("org.eclipse.jetty.deploy.")) {
        return false;
      } else if (type.equals("java.util.TimerThread")
          || type.equals("java.util.concurrent.DelayScheduler$ScheduledForkJoinTask")
          || type.equals("org.springframework.scheduling.concurrent.ReschedulingRunnable")
          || (type.equals("java.util.concurrent.FutureTask")
              && frame.getMethodName().equals("runAndReset"))) {
        return true;
      }
    }
    return false;
  }
}
