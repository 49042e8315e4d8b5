package dev.repeater.plugin.background.job;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Hands Spring's registrar a job that only counts its turns. The schedule stays, so the application
 * can still list and cancel it, and anyone else who asks gets the real job.
 */
final class SpringJobHook implements Hook {
  private static final String REGISTRAR =
      "org.springframework.scheduling.config.ScheduledTaskRegistrar";

  /** What follows a generated class's or a plain object's name. */
  private static final Pattern SUFFIX = Pattern.compile("(\\$\\$|[^\\w.$]).*", Pattern.DOTALL);

  private final Agent agent;

  SpringJobHook(Agent agent) {
    this.agent = agent;
  }

  /** What a replayed call schedules is its own task, or is fenced. */
  @Override
  public boolean before(Invocation call) {
    return agent.task() == null && isBeingScheduled();
  }

  @Override
  public void after(Invocation call) {
    Object job = call.result();
    if (job != null) {
      call.returns(new Skipped(agent.guard(), SUFFIX.matcher(job.toString()).replaceFirst("")));
    }
  }

  private static boolean isBeingScheduled() {
    return Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(REGISTRAR)
                    && frame.getMethodName().startsWith("schedule"));
  }

  private static final class Skipped implements Runnable {
    private final Guard guard;
    private final String name;

    Skipped(Guard guard, String name) {
      this.guard = guard;
      this.name = name;
    }

    @Override
    public void run() {
      guard.withheld(JobsPlugin.KIND, name);
    }

    /** The registrar copies some tasks, and so asks for their job twice. */
    @Override
    public String toString() {
      return name;
    }
  }
}
