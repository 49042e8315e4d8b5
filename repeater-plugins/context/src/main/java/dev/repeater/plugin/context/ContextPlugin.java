package dev.repeater.plugin.context;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/**
 * Hooks the JDK's pools, threads, timers, futures and queues, on which most other executors are
 * built, and the executors of Tomcat, Jetty and Netty, which are not.
 */
public final class ContextPlugin implements Plugin {
  static final String VIRTUAL_THREAD = "java.lang.VirtualThread";

  private static final String TIMER = "dev.repeater.plugin.context.TimerHook";
  private static final String HANDOFF = "dev.repeater.plugin.context.HandoffHook";
  private static final String STAGE = "dev.repeater.plugin.context.StageHook";
  private static final String FOREIGN = "dev.repeater.plugin.context.ForeignHook";
  private static final String UNFOLLOWED = "dev.repeater.plugin.context.UnfollowedHook";

  private static final String POOL = "java.util.concurrent.ThreadPoolExecutor";
  private static final String TOMCAT_POOL = "org.apache.tomcat.util.threads.ThreadPoolExecutor";
  private static final String SCHEDULER = "java.util.concurrent.ScheduledThreadPoolExecutor";
  private static final String FORK_JOIN_POOL = "java.util.concurrent.ForkJoinPool";
  private static final String FORK_JOIN_TASK = "java.util.concurrent.ForkJoinTask";
  private static final String THREAD = "java.lang.Thread";

  @Override
  public String name() {
    return "context";
  }

  @Override
  public void declare(Declarations hooks) {
    pools(hooks);
    forkJoin(hooks);
    futures(hooks);
    threads(hooks);
    timers(hooks);
    otherPools(hooks);
    queues(hooks);
  }

  private static void otherPools(Declarations hooks) {
    String jetty = "org.eclipse.jetty.util.thread.QueuedThreadPool";
    String netty = "io.netty.util.concurrent.";
    hooks.hook(
        When.IN_TASK,
        Types.named(TOMCAT_POOL, jetty),
        Methods.named("addWorker", "startThread"),
        UNFOLLOWED);
    hooks.hook(
        When.IN_TASK,
        Types.named(TOMCAT_POOL, jetty, netty + "SingleThreadEventExecutor"),
        Methods.named("execute").taking("java.lang.Runnable"),
        HANDOFF);
    hooks.hook(
        When.ANY_SESSION,
        Types.named(jetty, netty + "AbstractEventExecutor"),
        Methods.named("runJob", "runTask"),
        HANDOFF);
    hooks.hook(
        When.IN_TASK,
        Types.named("org.apache.tomcat.util.threads.VirtualThreadExecutor"),
        Methods.named("execute"),
        "dev.repeater.plugin.context.UpkeepHook");
  }

  private static void queues(Declarations hooks) {
    String hook = "dev.repeater.plugin.context.QueueHook";
    Types queues =
        Types.named(
            "java.util.concurrent.ArrayBlockingQueue",
            "java.util.concurrent.LinkedBlockingDeque",
            "java.util.concurrent.LinkedBlockingQueue");
    hooks.hook(When.IN_TASK, queues, Methods.named("put", "offer", "putLast", "offerLast"), hook);
    hooks.hook(When.ANY_SESSION, queues, Methods.named("dequeue", "unlinkFirst"), hook);
    // A worker is already waiting by the time that a session opens.
    hooks.hook(
        When.ALWAYS,
        queues,
        Methods.named("take", "poll", "takeFirst", "pollFirst", "drainTo"),
        hook);
  }

  private static void threads(Declarations hooks) {
    hooks.hook(When.IN_TASK, Types.named(THREAD), Methods.named("start"), HANDOFF);
    hooks.hook(When.ANY_SESSION, Types.subtypesOf(THREAD), Methods.named("run").taking(), HANDOFF);
    hooks.hook(
        When.IN_TASK,
        Types.named(VIRTUAL_THREAD),
        Methods.named("start").taking("jdk.internal.vm.ThreadContainer"),
        HANDOFF);
    // A virtual thread never calls run(), and is not yet mounted where its own run method begins.
    hooks.hook(
        When.ANY_SESSION, Types.named(THREAD, VIRTUAL_THREAD), Methods.named("runWith"), HANDOFF);
    // The first socket that a virtual thread waits for starts virtual threads that never end.
    hooks.hook(
        When.IN_TASK, Types.named("sun.nio.ch.Poller$Pollers"), Methods.named("start"), UNFOLLOWED);
  }

  private static void timers(Declarations hooks) {
    String work = "java.util.TimerTask";
    hooks.hook(
        When.IN_TASK, Types.named("java.util.Timer"), Methods.named("sched", "cancel"), TIMER);
    hooks.hook(When.ANY_SESSION, Types.subtypesOf(work), Methods.named("run").taking(), TIMER);
    hooks.hook(When.ANY_SESSION, Types.named(work), Methods.named("cancel"), TIMER);
  }

  private static void pools(Declarations hooks) {
    hooks.hook(When.IN_TASK, Types.named(POOL), Methods.named("execute"), HANDOFF);
    hooks.hook(When.IN_TASK, Types.named(SCHEDULER), Methods.named("delayedExecute"), HANDOFF);
    hooks.hook(When.IN_TASK, Types.named(POOL), Methods.named("addWorker"), UNFOLLOWED);
    hooks.hook(
        When.ANY_SESSION,
        Types.named(POOL),
        Methods.named("reject", "remove", "shutdownNow"),
        HANDOFF);
    hooks.hook(
        When.ANY_SESSION,
        Types.named(
            SCHEDULER + "$ScheduledFutureTask",
            "java.util.concurrent.DelayScheduler$ScheduledForkJoinTask"),
        Methods.named("cancel"),
        HANDOFF);
    // A lambda cannot be woven, so a pool's own callbacks stand in for its run method.
    hooks.hook(
        When.ANY_SESSION,
        Types.subtypesOf(POOL, TOMCAT_POOL),
        Methods.named("beforeExecute").taking(THREAD, "java.lang.Runnable"),
        HANDOFF);
    // Even if the session has met its deadline, the thread must be left clean.
    hooks.hook(
        When.ALWAYS,
        Types.subtypesOf(POOL, TOMCAT_POOL),
        Methods.named("afterExecute").taking("java.lang.Runnable", "java.lang.Throwable"),
        HANDOFF);
  }

  private static void forkJoin(Declarations hooks) {
    hooks.hook(
        When.IN_TASK,
        Types.named("java.util.stream.AbstractTask"),
        Methods.named("suggestTargetSize"),
        "dev.repeater.plugin.context.SplitHook");
    hooks.hook(When.IN_TASK, Types.named(FORK_JOIN_TASK), Methods.named("fork"), HANDOFF);
    // Since Java 25 such a pool is a scheduler too. Its work does not tell whether it is periodic.
    hooks.hook(
        When.IN_TASK, Types.named(FORK_JOIN_POOL), Methods.named("scheduleDelayedTask"), HANDOFF);
    hooks.hook(
        When.IN_TASK,
        Types.named(FORK_JOIN_POOL),
        Methods.named("scheduleAtFixedRate", "scheduleWithFixedDelay"),
        UNFOLLOWED);
    hooks.hook(
        When.IN_TASK,
        Types.named(FORK_JOIN_POOL),
        Methods.named("externalPush", "externalSubmit", "poolSubmit")
            .where(types -> types.indexOf(FORK_JOIN_TASK) == types.size() - 1),
        HANDOFF);
    hooks.hook(
        When.ANY_SESSION,
        Types.named(FORK_JOIN_TASK),
        Methods.named("doExec", "tryUnfork"),
        HANDOFF);
    hooks.hook(
        When.IN_TASK,
        Types.named(FORK_JOIN_POOL),
        Methods.named(
            "awaitJoin",
            "helpJoin",
            "helpComplete",
            "helpAsyncBlocker",
            "helpQuiescePool",
            "externalHelpQuiescePool"),
        FOREIGN);
  }

  private static void futures(Declarations hooks) {
    Types future = Types.named("java.util.concurrent.CompletableFuture");
    hooks.hook(
        When.IN_TASK,
        future,
        Methods.named(
            "asyncSupplyStage",
            "asyncRunStage",
            "uniApplyStage",
            "uniAcceptStage",
            "uniRunStage",
            "uniWhenCompleteStage",
            "uniHandleStage",
            "uniExceptionallyStage",
            "uniComposeStage",
            "uniComposeExceptionallyStage",
            "biApplyStage",
            "biAcceptStage",
            "biRunStage",
            "orApplyStage",
            "orAcceptStage",
            "orRunStage"),
        STAGE);
    hooks.hook(
        When.IN_TASK,
        future,
        Methods.named("completeAsync")
            .taking("java.util.function.Supplier", "java.util.concurrent.Executor"),
        STAGE);
    hooks.hook(When.IN_TASK, future, Methods.named("postComplete"), FOREIGN);
    // Whether these start a timer depends on timing, which must not renumber later tasks.
    hooks.hook(When.IN_TASK, future, Methods.named("orTimeout", "completeOnTimeout"), UNFOLLOWED);
  }
}
