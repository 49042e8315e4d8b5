package dev.repeater.plugin.background.chatter;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.PerThread;
import dev.repeater.agent.api.Task;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the task off the thread while infrastructure works. Every plugin then sees background work,
 * and needs to know nothing of chatter.
 */
final class ChatterHook implements Hook {
  static final String SLF4J_ARGUMENT = "safeObjectAppend";
  static final String LOG4J_ARGUMENT = "tryObjectToString";

  /** The methods that only look something up, where they are the library's own. */
  private static final List<String> LOOKUPS =
      Arrays.asList(
          "getInstances",
          "getServices",
          "probe",
          "fetchRegistry",
          "catalogServicesWatch",
          "health");

  private static final List<String> LIBRARIES =
      Arrays.asList("org.springframework.", "com.netflix.discovery.", "com.alibaba.cloud.");

  private final Agent agent;
  private final PerThread<Aside> aside = PerThread.of(Aside::new);

  ChatterHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    Aside thread = aside.get();
    Task current = agent.task();
    // An argument's toString is the application's code, and may load a lazy relation.
    boolean resumes = call.method().equals(SLF4J_ARGUMENT) || call.method().equals(LOG4J_ARGUMENT);
    if (resumes && (current != null || thread.task == null)) {
      return false;
    }
    call.keep(new Previous(current, thread.task, agent.guard().vouch(isLookup(call))));
    agent.enter(resumes ? thread.task : null);
    if (current != null) {
      thread.task = current;
    }
    return true;
  }

  @Override
  public void after(Invocation call) {
    Previous previous = (Previous) Objects.requireNonNull(call.kept());
    aside.get().task = previous.aside;
    agent.enter(previous.task);
    agent.guard().vouch(previous.vouched);
  }

  private boolean isLookup(Invocation call) {
    // What the application reaches as it starts is to be listed.
    return LOOKUPS.contains(call.method())
        && LIBRARIES.stream().anyMatch(call.target().getClass().getName()::startsWith)
        && agent.guard().guarding();
  }

  /** The task that was taken off a thread. */
  private static final class Aside {
    @Nullable Task task;
  }

  private static final class Previous {
    final @Nullable Task task;
    final @Nullable Task aside;
    final boolean vouched;

    Previous(@Nullable Task task, @Nullable Task aside, boolean vouched) {
      this.task = task;
      this.aside = aside;
      this.vouched = vouched;
    }
  }
}
