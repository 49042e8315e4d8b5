package dev.repeater.plugin.background.registry;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Hooks the calls that announce an instance, change its status or withdraw it. */
public final class RegistriesPlugin implements Plugin {
  private static final String HOOK = "dev.repeater.plugin.background.registry.RegistrationHook";

  @Override
  public String name() {
    return "registries";
  }

  @Override
  public void declare(Declarations hooks) {
    if (!hooks.replaying()) {
      return;
    }
    hooks.hook(
        When.ALWAYS,
        Types.subtypesOf("org.springframework.cloud.client.serviceregistry.ServiceRegistry"),
        Methods.named("register", "deregister", "setStatus").where(types -> !types.isEmpty()),
        HOOK);
    // Eureka's client registers by itself, and again whenever a heartbeat finds it unknown.
    hooks.hook(
        When.ALWAYS,
        Types.named("com.netflix.discovery.DiscoveryClient"),
        Methods.named("register", "renew", "unregister").taking(),
        HOOK);
  }
}
