package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;

/**
 * Takes the task off a thread while it runs whatever work is due, which may be another request's.
 * The session's own stages and forks bring their tasks with them.
 */
final class ForeignHook implements Hook {
  private final Agent agent;

  ForeignHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation invocation) {
    invocation.keep(agent.enter(null));
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    agent.enter((Task) invocation.kept());
  }
}
