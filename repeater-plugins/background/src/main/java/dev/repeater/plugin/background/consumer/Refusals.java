package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Effect;

/** Counts the times that a consumer was given nothing. */
final class Refusals {
  private static final String KIND = "consumer";

  private final Agent agent;

  Refusals(Agent agent) {
    this.agent = agent;
  }

  /**
   * Returns whether a replayed call asked. It then cannot pass on what looks like an empty queue.
   */
  boolean count(String source) {
    Task task = agent.task();
    boolean replayed = task != null && task.session().replayed() != null;
    if (replayed && !agent.guard().allows(KIND, source, Effect.WRITE)) {
      return task != null && task.session().capturing();
    }
    subscription(source);
    return false;
  }

  void subscription(String source) {
    agent.guard().withheld(KIND, source);
  }
}
