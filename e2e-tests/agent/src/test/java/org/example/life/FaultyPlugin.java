package org.example.life;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Hooks the application's client with the class that the property {@code hook} names. */
public final class FaultyPlugin implements Plugin {
  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public void declare(Declarations hooks) {
    hooks.hook(
        hooks.replaying() ? When.ALWAYS : When.IN_TASK,
        Types.named("org.example.life.LifeApp$Client"),
        Methods.named("send"),
        "org.example.life." + System.getProperty("hook"));
  }
}
