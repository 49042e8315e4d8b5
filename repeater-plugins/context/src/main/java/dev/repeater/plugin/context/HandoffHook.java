package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.util.concurrent.CompletableFuture.AsynchronousCompletionTask;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Forks a task where work is handed to a pool or a thread, and enters it where the work runs. */
final class HandoffHook implements Hook {
  /** Work that is due later than this is no part of the request that scheduled it. */
  private static final long LONGEST_DELAY_SECONDS = 5;

  /** Work that a library hands on for its own upkeep, whenever it sees fit. */
  private static final String[] UPKEEP = {
    "org.apache.tomcat.", "org.apache.coyote.", "org.apache.catalina.", "org.eclipse.jetty.",
    "io.undertow.", "io.netty.", "ch.qos.logback.", "org.apache.logging.", "io.opentelemetry.",
    "com.github.benmanes.caffeine.cache.BoundedLocalCache$PerformCleanupTask",
    "java.util.TimerThread", "jdk.internal.", "sun."
  };

  private final Agent agent;
  private final Handoffs handoffs = new Handoffs();

  HandoffHook(Agent agent) {
    this.agent = agent;
  }

  @Override
  public boolean before(Invocation call) {
    switch (call.method()) {
      case "execute":
        give(call.argument(0), call.task());
        return false;
      case "delayedExecute":
        schedule((RunnableScheduledFuture<?>) call.argument(0), call.task());
        return false;
      case "fork":
        give(call.target(), call.task());
        return false;
      case "externalPush":
      case "externalSubmit":
      case "poolSubmit":
        submit((ForkJoinPool) call.target(), call.argument(call.argumentCount() - 1), call.task());
        return false;
      case "start":
        return !(call.target() instanceof ForkJoinWorkerThread)
            && give(call.target(), call.task()) != null;
      case "beforeExecute":
        // An override that calls its superclass comes here twice.
        if (agent.task() == null) {
          agent.enter(take(call.argument(1)));
        }
        return false;
      case "afterExecute":
        return agent.task() != null;
      case "reject":
        // The pool's policy may run the work right here.
        return enter(call, call.argument(0));
      case "run":
      case "doExec":
        return enter(call, call.target());
      default:
        return true;
    }
  }

  @Override
  public void after(Invocation call) {
    switch (call.method()) {
      case "start":
        endIf(call.thrown() != null, call.target());
        break;
      case "remove":
        endIf(Boolean.TRUE.equals(call.result()), call.argument(0));
        break;
      case "cancel":
      case "tryUnfork":
        endIf(Boolean.TRUE.equals(call.result()), call.target());
        break;
      default:
        end(agent.enter((Task) call.kept()));
    }
  }

  private @Nullable Task give(@Nullable Object work, Task parent) {
    // A future's stages carry their own task: see StageHook.
    if (work == null || work instanceof AsynchronousCompletionTask || isUpkeep(work)) {
      return null;
    }
    Task task = parent.fork();
    handoffs.give(work, task);
    return task;
  }

  private void schedule(@Nullable RunnableScheduledFuture<?> work, Task parent) {
    if (work == null || work.isPeriodic()) {
      return;
    }
    if (work.getDelay(TimeUnit.SECONDS) < LONGEST_DELAY_SECONDS) {
      give(work, parent);
      return;
    }
    Task task = parent.fork();
    task.end();
    if (agent.replaying()) {
      // The attempt does not wait for it, but it must find its calls blocked when it runs.
      handoffs.give(work, task);
    }
  }

  private void submit(ForkJoinPool pool, @Nullable Object work, Task parent) {
    boolean carriers = pool.getFactory().getClass().getName().startsWith("java.lang.VirtualThread");
    // Some JDKs pass one submission through two of the hooked methods.
    if (work != null && !carriers && !handoffs.holds(work)) {
      give(work, parent);
    }
  }

  private boolean enter(Invocation call, @Nullable Object work) {
    Task task = take(work);
    // A thread that waits for a future helps out with stages that may belong to anyone.
    if (task == null && !(work instanceof AsynchronousCompletionTask)) {
      return false;
    }
    call.keep(agent.enter(task));
    return true;
  }

  private @Nullable Task take(@Nullable Object work) {
    return work == null ? null : handoffs.take(work);
  }

  private void endIf(boolean willNotRun, @Nullable Object work) {
    if (willNotRun) {
      end(take(work));
    }
  }

  private static void end(@Nullable Task task) {
    if (task != null) {
      task.end();
    }
  }

  private static boolean isUpkeep(Object work) {
    String name = work.getClass().getName();
    for (String prefix : UPKEEP) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
