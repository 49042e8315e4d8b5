package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/**
 * Lets pass what the JVM sends to itself: pipes made of sockets, and a container's wake-up call.
 */
final class WakeUpHook implements Hook {
  private final Guard guard;

  WakeUpHook(Agent agent) {
    guard = agent.guard();
  }

  @Override
  public boolean before(Invocation call) {
    call.keep(guard.vouch(true));
    return true;
  }

  @Override
  public void after(Invocation call) {
    guard.vouch(Boolean.TRUE.equals(call.kept()));
  }
}
