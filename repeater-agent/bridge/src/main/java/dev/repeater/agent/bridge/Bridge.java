package dev.repeater.agent.bridge;

import org.jspecify.annotations.Nullable;

/**
 * The first call of every woven method, which gets null when no hook is to run. Its state is static
 * because woven code has no object to reach the agent through.
 */
public abstract class Bridge {
  private static volatile @Nullable Bridge connected;

  /** The connected bridge while a session is open, so that one read is both check and lookup. */
  private static volatile @Nullable Bridge open;

  private static int sessions;

  public static @Nullable Frame always(int site) {
    Bridge bridge = connected;
    return bridge == null ? null : bridge.enter(site);
  }

  public static @Nullable Frame anySession(int site) {
    Bridge bridge = open;
    return bridge == null ? null : bridge.enter(site);
  }

  public static @Nullable Frame inTask(int site) {
    Bridge bridge = open;
    return bridge == null ? null : bridge.enterInTask(site);
  }

  public static boolean sessionOpen() {
    return open != null;
  }

  public static synchronized void connect(Bridge bridge) {
    connected = bridge;
    countSessions(0);
  }

  public static synchronized void countSessions(int change) {
    sessions += change;
    open = sessions > 0 ? connected : null;
  }

  protected abstract @Nullable Frame enter(int site);

  protected abstract @Nullable Frame enterInTask(int site);
}
