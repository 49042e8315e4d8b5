package dev.repeater.plugin.background.job;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.background.Members;

/**
 * Leaves Quartz in standby, where it claims no trigger of a shared store, and XXL-JOB's executor
 * without the server that registers itself and takes orders.
 */
final class SchedulerHook implements Hook {
  private final Guard guard;

  SchedulerHook(Agent agent) {
    guard = agent.guard();
  }

  @Override
  public boolean before(Invocation call) {
    call.returns(null);
    guard.withheld(
        JobsPlugin.KIND,
        call.method().equals("start")
            ? "Quartz scheduler " + Members.describe(call.target(), "getSchedulerName")
            : "XXL-JOB executor");
    return false;
  }
}
