package dev.repeater.agent.core.plugin;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.When;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.model.Problem;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What became of one plugin, and what that means for sessions. A part that was left out gets a line
 * of its own beside it.
 */
final class PluginStatus {
  private static final int MOST_PARTS = 10;

  private final String name;
  private final Agent agent;
  private final Sessions sessions;
  private final Map<String, String> parts = new TreeMap<>();
  private final Suspension suspension = new Suspension();
  private volatile boolean takesEntryCalls;
  private volatile boolean woven;
  private boolean loaded;
  private @Nullable String skipped;

  /** Says that a copy of the library is woven but has no hooks. Only its own calls are missed. */
  private volatile @Nullable String absence;

  /** Says that something is unwoven, so that any session may have missed calls. */
  private volatile @Nullable String gap;

  PluginStatus(String name, Agent agent, Sessions sessions) {
    this.name = name;
    this.agent = agent;
    this.sessions = sessions;
  }

  void markAsEntry() {
    takesEntryCalls = true;
  }

  boolean takesEntryCalls() {
    return takesEntryCalls;
  }

  void woven() {
    woven = true;
  }

  synchronized void loaded() {
    loaded = true;
  }

  /** Notes that the hooks do not run with one copy of the library. */
  synchronized void skipped(String why) {
    skipped = "skipped: " + why;
    if (!takesEntryCalls) {
      absence = "the " + name + " plugin was skipped, as " + why;
    }
  }

  /** Notes that nothing at all is woven for the plugin. */
  void broken(String why) {
    skipped(why);
    gap = absence;
  }

  synchronized void unwoven(String what, String why) {
    if (parts.size() < MOST_PARTS) {
      parts.put(name + " in " + what, "skipped: " + why);
    }
  }

  void missed(When when, String what, String why) {
    // A task that is not brought onto its thread never ends, which a recording shows anyway.
    if (gap != null || takesEntryCalls || (when == When.ANY_SESSION && !agent.replaying())) {
      return;
    }
    gap = "the " + name + " plugin could not hook " + what + ", as " + why;
    for (Session session : sessions.all()) {
      admit(session);
    }
  }

  @Nullable String absence() {
    return absence;
  }

  boolean suspended() {
    return suspension.inForce();
  }

  void failed() {
    if (suspension.failed(System.nanoTime())) {
      for (Session session : sessions.all()) {
        admit(session);
      }
      agent.warn(
          "the " + name + " plugin keeps failing, so it and recording pause before each new try");
    }
  }

  void tick(long now) {
    if (suspended()) {
      suspension.endIfDue(now);
    }
  }

  /** Keeps a session from passing for whole while this plugin may miss calls. */
  void admit(Session session) {
    String why = gap;
    if (suspended()) {
      session.drop("plugin-suspended");
    } else if (why != null) {
      session.problem(Problem.Kind.INCOMPLETE, why);
    }
  }

  void addTroubles(List<String> troubles) {
    String why = gap != null ? gap : absence;
    if (suspended()) {
      troubles.add("Nothing is recorded while the " + name + " plugin is " + describeSuspension());
    } else if (why != null && agent.replaying()) {
      troubles.add("Nothing is replayed: " + why + '.');
    } else if (why != null) {
      troubles.add((gap != null ? "All" : "Some") + " recordings are incomplete: " + why + '.');
    }
  }

  synchronized void addTo(Map<String, String> status) {
    status.putAll(parts);
    if (skipped != null && !loaded) {
      status.put(name, skipped);
      return;
    }
    status.put(name, suspended() ? describeSuspension() : woven ? "active" : "idle");
    if (skipped != null) {
      status.put(name + " in another copy of its library", skipped);
    }
  }

  private String describeSuspension() {
    return "suspended: its hooks keep failing. It is tried again after "
        + suspension.pauseSeconds()
        + " seconds.";
  }
}
