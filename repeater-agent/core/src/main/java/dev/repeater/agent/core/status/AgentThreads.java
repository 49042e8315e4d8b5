package dev.repeater.agent.core.status;

import dev.repeater.agent.core.hook.ThreadState;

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
    thread.setContextClassLoader(AgentThreads.class.getClassLoader());
    return thread;
  }
}
