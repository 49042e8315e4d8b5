package dev.repeater.plugin.context;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Marks what Spring sets up on first use as the application's start-up, only later. */
public final class LazyPlugin implements Plugin {
  private static final String HOOK = "dev.repeater.plugin.context.LazyHook";

  @Override
  public String name() {
    return "lazy-beans";
  }

  @Override
  public void declare(Declarations hooks) {
    hooks.hook(
        When.IN_TASK,
        Types.named("org.springframework.beans.factory.support.DefaultSingletonBeanRegistry"),
        Methods.named("getSingleton")
            .taking("java.lang.String", "org.springframework.beans.factory.ObjectFactory"),
        HOOK);
    hooks.hook(
        When.IN_TASK,
        Types.named("org.springframework.web.servlet.HttpServletBean"),
        Methods.named("init"),
        HOOK);
  }
}
