package dev.repeater.agent.core;

import dev.repeater.agent.core.link.Orders;
import dev.repeater.agent.core.plugin.PluginHost;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat.State;

/**
 * Whether sessions may open and hooks may run. What takes long, weaving and leaving, is only noted
 * here and done by the {@link Worker}.
 */
final class Control implements Orders {
  private final boolean replaying;
  private final PluginHost plugins;
  private final Sessions sessions;
  private boolean woven;
  private boolean startOrdered;
  private boolean frozenAlone;
  private boolean frozenWithApp;
  private boolean leaving;
  private boolean hooksRun;
  private volatile boolean admits;

  Control(boolean replaying, PluginHost plugins, Sessions sessions) {
    this.replaying = replaying;
    this.plugins = plugins;
    this.sessions = sessions;
  }

  @Override
  public synchronized void obey(Command command) {
    // Each of them would lift a replay's guard.
    if (!replaying) {
      startOrdered = startOrdered || command == Command.START;
      frozenAlone = command == Command.FREEZE || (frozenAlone && command != Command.RESUME);
      leaving = leaving || command == Command.UNINSTALL;
      settle();
    }
  }

  @Override
  public synchronized void freezeApp(boolean frozen) {
    frozenWithApp = frozen && !replaying;
    settle();
  }

  boolean replaying() {
    return replaying;
  }

  /** Whoever opens a session must ask again afterwards, as the hooks may have stopped meanwhile. */
  boolean admits() {
    return admits;
  }

  synchronized State state() {
    if (!woven) {
      return State.STANDBY;
    }
    return frozenAlone || frozenWithApp ? State.FROZEN : State.ACTIVE;
  }

  synchronized boolean weavingIsDue() {
    return startOrdered && !woven && !leaving;
  }

  /** Hooks wait for the last class to be woven, so that no recording lacks a class's calls. */
  synchronized void woven() {
    woven = true;
    settle();
  }

  synchronized void leave() {
    leaving = true;
    settle();
  }

  synchronized boolean leaving() {
    return leaving;
  }

  /**
   * Starts the hooks before the first session, and stops them after the last. A replay's run until
   * the agent has left, since an attempt may be on its way to the application.
   */
  synchronized void settle() {
    boolean active = state() == State.ACTIVE && !leaving;
    if (active && !hooksRun) {
      plugins.runHooks();
      hooksRun = true;
    }
    admits = active;
    if (!active && !replaying && hooksRun && sessions.isEmpty()) {
      plugins.stopHooks();
      hooksRun = false;
    }
  }
}
