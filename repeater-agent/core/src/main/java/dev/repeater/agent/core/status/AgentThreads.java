package dev.repeater.agent.core.status;

import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.weave.SectionLoader;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Makes the agent's own threads, which run no hook and never keep a JVM alive. */
public final class AgentThreads {
  private AgentThreads() {}

  public static Thread create(String name, Runnable work) {
    Thread thread =
        new Thread(
            () -> {
              ThreadState.mute();
              work.run();
            },
            name);
    thread.setDaemon(true);
    // Not the agent's own: a thread that the JDK starts from here would inherit it, and keep it.
    thread.setContextClassLoader(SectionLoader.platform());
    return thread;
  }

  /** Sleeps, or less long if interrupted. */
  public static void sleep(long millis) {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
  }

  public static void join(Thread thread, long millis) {
    try {
      thread.join(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
