package dev.repeater.agent.bridge;

import org.jspecify.annotations.Nullable;

/**
 * The first call of every woven method, which gets null when no hook is to run. Its state is static
 * because woven code has no object to reach the agent through.
 */
public abstract class Bridge {
  /**
   * A JVM keeps its first bridge, with its frame and stubs, for every later agent. This number goes
   * up whenever one of them changes.
   */
  public static final int VERSION = 1;

  private static volatile @Nullable Bridge connected;

  /** The connected bridge while a session is open, so that one read is both check and lookup. */
  private static volatile @Nullable Bridge open;

  private static int sites;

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

  /** Sends woven code to a bridge, or to none. */
  public static void route(@Nullable Bridge bridge, boolean sessionOpen) {
    connected = bridge;
    open = sessionOpen ? bridge : null;
  }

  /** Returns a number that no site has had, since code woven by an earlier agent may still run. */
  public static synchronized int newSite() {
    return sites++;
  }

  protected abstract @Nullable Frame enter(int site);

  protected abstract @Nullable Frame enterInTask(int site);
}
