package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.util.List;
import java.util.concurrent.CompletableFuture.AsynchronousCompletionTask;
import java.util.concurrent.Delayed;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Forks a task where work is handed to a pool or a thread, and enters it where the work runs. */
final class HandoffHook implements Hook {
  private final Agent agent;
  private final Handoffs handoffs;

  HandoffHook(Agent agent) {
    this.agent = agent;
    handoffs = new Handoffs(agent);
  }

  @Override
  public boolean before(Invocation call) {
    switch (call.method()) {
      case "execute":
        return execute(call);
      case "delayedExecute":
      case "scheduleDelayedTask":
        schedule((Delayed) call.argument(0), call.task());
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
        return start(call);
      case "beforeExecute":
        // An override that calls its superclass comes here twice.
        if (agent.task() == null) {
          agent.enter(handoffs.take(call.argument(1)));
        }
        return false;
      case "afterExecute":
        return agent.task() != null;
      case "runJob":
      case "runTask":
        return enter(call, call.argument(0));
      case "reject":
        // The pool's policy may run the work right here.
        return enter(call, call.argument(0));
      case "run":
      case "runWith":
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
      case "execute":
        endIf(call.thrown() != null, call.argument(0));
        break;
      case "remove":
        endIf(Boolean.TRUE.equals(call.result()), call.argument(0));
        break;
      case "cancel":
      case "tryUnfork":
        endIf(Boolean.TRUE.equals(call.result()), call.target());
        break;
      case "shutdownNow":
        List<?> queued = (List<?>) call.result();
        if (queued != null) {
          queued.forEach(handoffs::withdraw);
        }
        break;
      default:
        Task task = agent.enter((Task) call.kept());
        if (task != null) {
          task.end();
        }
    }
  }

  /** Returns whether a refusal is still to be watched for. The JDK's pool has a method for that. */
  private boolean execute(Invocation call) {
    boolean given = give(call.argument(0), call.task());
    // The pool's own queue and its new threads are not followed again.
    call.own();
    return given && !(call.target() instanceof ThreadPoolExecutor);
  }

  private boolean give(@Nullable Object work, Task parent) {
    // A future's stages carry their own task: see StageHook.
    return work != null
        && !(work instanceof AsynchronousCompletionTask)
        && !Upkeep.is(work)
        && handoffs.give(work, parent);
  }

  private boolean start(Invocation call) {
    Object thread = call.target();
    if (thread instanceof ForkJoinWorkerThread || Upkeep.is(thread)) {
      return false;
    }
    // A virtual thread starts too cheaply for a look at the stack.
    if (!thread.getClass().getName().equals(ContextPlugin.VIRTUAL_THREAD)
        && agent.guard().initialising()) {
      return false;
    }
    return handoffs.giveThread((Thread) thread, call.task());
  }

  private void schedule(@Nullable Delayed work, Task parent) {
    if (work != null) {
      boolean periodic =
          work instanceof RunnableScheduledFuture
              && ((RunnableScheduledFuture<?>) work).isPeriodic();
      handoffs.schedule(work, parent, work.getDelay(TimeUnit.MILLISECONDS), periodic);
    }
  }

  private void submit(ForkJoinPool pool, @Nullable Object work, Task parent) {
    boolean carriers =
        pool.getFactory().getClass().getName().startsWith(ContextPlugin.VIRTUAL_THREAD);
    // Some JDKs pass one submission through two of the hooked methods.
    if (work != null && !carriers && !handoffs.holds(work)) {
      give(work, parent);
    }
  }

  private boolean enter(Invocation call, @Nullable Object work) {
    Task task = handoffs.take(work);
    // A thread that waits for a future helps out with stages that may belong to anyone.
    if (task == null && !(work instanceof AsynchronousCompletionTask)) {
      return false;
    }
    call.keep(agent.enter(task));
    return true;
  }

  private void endIf(boolean willNotRun, @Nullable Object work) {
    if (willNotRun) {
      handoffs.withdraw(work);
    }
  }
}
