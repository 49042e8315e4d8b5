package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Lets a broker's keep-alives out, so that an idle consumer does not see its connection fail. */
final class KeepAliveHook implements Hook {
  private final Guard guard;

  KeepAliveHook(Agent agent) {
    guard = agent.guard();
  }

  @Override
  public boolean before(Invocation call) {
    Object command = call.argumentCount() == 0 ? null : call.argument(0);
    if (command != null && !command.getClass().getName().endsWith(".KeepAliveInfo")) {
      return false;
    }
    call.keep(guard.vouch(true));
    return true;
  }

  @Override
  public void after(Invocation call) {
    guard.vouch(Boolean.TRUE.equals(call.kept()));
  }
}
