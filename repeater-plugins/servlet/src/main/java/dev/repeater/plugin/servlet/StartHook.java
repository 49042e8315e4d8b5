package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/**
 * Follows a replaying application's start. Spring Boot runs more of it after the ports have opened,
 * and a filter or a servlet being initialised is the only sign of an unknown container.
 */
final class StartHook implements Hook {
  private final Agent agent;

  StartHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation invocation) {
    if (invocation.method().equals("init")) {
      Object config = invocation.argument(0);
      // Tomcat always tells its ports, which open later.
      if (config != null && Container.of(config) != Container.TOMCAT) {
        Shared.CONNECTORS.drive(agent);
      }
      return false;
    }
    Shared.CONNECTORS.starting(1);
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Shared.CONNECTORS.starting(-1);
  }
}
