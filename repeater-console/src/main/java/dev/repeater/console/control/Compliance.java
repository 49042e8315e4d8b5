package dev.repeater.console.control;

import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a command.
 *
 * @param obeyed whether every agent did
 * @param frozen whether the whole app is frozen now
 */
public record Compliance(Command command, boolean obeyed, boolean frozen, List<Agent> items) {
  /** An agent that was told. Its state is absent once it is not connected. */
  public record Agent(
      String instance, String host, long pid, boolean obeyed, Heartbeat.@Nullable State state) {}

  public List<Agent> laggards() {
    return items.stream().filter(agent -> !agent.obeyed()).toList();
  }
}
