package dev.repeater.agent.core.hook;

import dev.repeater.agent.bridge.Bridge;
import org.jspecify.annotations.Nullable;

/**
 * Lets woven code through to this agent's hooks, or keeps it out. The count of sessions is here
 * rather than in the bridge, so that one that outlives its agent cannot disturb the next agent.
 */
public final class Gate {
  private static @Nullable Dispatcher dispatcher;
  private static int sessions;

  private Gate() {}

  public static synchronized void open(Dispatcher to) {
    dispatcher = to;
    countSessions(0);
  }

  /** From now on no hook begins. One that has begun still gets its {@code after}. */
  public static synchronized void close() {
    if (dispatcher != null) {
      dispatcher = null;
      Bridge.route(null, false);
    }
  }

  static synchronized void countSessions(int change) {
    sessions += change;
    if (dispatcher != null) {
      Bridge.route(dispatcher, sessions > 0);
    }
  }
}
