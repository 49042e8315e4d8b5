package dev.repeater.plugin.background.registry;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/**
 * Skips a registration and reports success. Withdrawals are skipped too: a replaying JVM may have
 * the same instance id as one that serves.
 */
final class RegistrationHook implements Hook {
  private final Guard guard;

  RegistrationHook(Agent agent) {
    guard = agent.guard();
  }

  @Override
  public boolean before(Invocation call) {
    boolean answers = call.argumentCount() == 0 && !call.method().equals("unregister");
    call.returns(answers ? Boolean.TRUE : null);
    guard.withheld("registry", call.target().getClass().getSimpleName() + '.' + call.method());
    return false;
  }
}
