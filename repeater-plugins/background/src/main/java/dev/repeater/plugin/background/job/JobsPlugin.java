package dev.repeater.plugin.background.job;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/**
 * Hooks the schedulers of an application's jobs. The executors beneath them are left alone, since
 * pools, caches and containers do their housekeeping there.
 */
public final class JobsPlugin implements Plugin {
  static final String KIND = "job";

  private static final String HOOKS = "dev.repeater.plugin.background.job.";

  @Override
  public String name() {
    return "jobs";
  }

  @Override
  public void declare(Declarations hooks) {
    if (!hooks.replaying()) {
      return;
    }
    hooks.hook(
        When.ALWAYS,
        Types.named("org.springframework.scheduling.config.Task"),
        Methods.named("getRunnable"),
        HOOKS + "SpringJobHook");
    hooks.hook(
        When.ALWAYS,
        Types.named("org.quartz.core.QuartzScheduler"),
        Methods.named("start").taking(),
        HOOKS + "SchedulerHook");
    hooks.hook(
        When.ALWAYS,
        Types.named("com.xxl.job.core.executor.XxlJobExecutor"),
        Methods.named("initEmbedServer"),
        HOOKS + "SchedulerHook");
  }
}
