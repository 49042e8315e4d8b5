package dev.repeater.replay.run;

import dev.repeater.storage.metadata.Presence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives an agent to one run at a time, or no attempt could be sure of being alone on it. */
final class Reservations {
  private final Map<String, String> runByLink = new HashMap<>();

  /** Returns those of the agents that were free, and are now the run's. */
  synchronized List<Presence> reserve(String run, List<Presence> agents, int most) {
    List<Presence> free =
        agents.stream().filter(agent -> !runByLink.containsKey(agent.link())).limit(most).toList();
    free.forEach(agent -> runByLink.put(agent.link(), run));
    return free;
  }

  synchronized void release(String run) {
    runByLink.values().removeIf(run::equals);
  }
}
