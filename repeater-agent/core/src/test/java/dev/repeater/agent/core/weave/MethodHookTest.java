package dev.repeater.agent.core.weave;

import static dev.repeater.agent.core.weave.Hooks.after;
import static dev.repeater.agent.core.weave.Hooks.around;
import static dev.repeater.agent.core.weave.Hooks.before;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import dev.repeater.agent.core.hook.ThreadState;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MethodHookTest {
  private final Loom loom = new Loom();
  private final List<String> log = loom.log;
  private final Loom.Loader loader = loom.load(Specimens.ALL);

  @AfterEach
  void leaveTheThreadClean() {
    loom.close();
  }

  @Test
  void afterSeesArgumentsAsTheyWerePassed() throws Throwable {
    hook(
        "add",
        after(
            call ->
                log.add(
                    "%s %s %s %s %s = %s"
                        .formatted(
                            call.method(),
                            call.parameterTypes(),
                            call.argument(0),
                            call.argument(1),
                            call.argument(2),
                            call.result()))));
    assertThat(run("add", 1, 2L, "abc")).isEqualTo(6L);
    assertThat(log).containsExactly("add [int, long, java.lang.String] 1 2 abc = 6");
  }

  @Test
  void theBodyGetsAReplacedArgument() throws Throwable {
    hook("add", before(call -> call.setArgument(1, 100L)));
    assertThat(run("add", 1, 2L, "abc")).isEqualTo(104L);
  }

  @Test
  void aSkippedBodyDoesNotRunAndNeitherDoesAfter() throws Throwable {
    hook("parse", around(call -> call.returns(9), call -> log.add("after")));
    assertThat(run("parse", "not a number")).isEqualTo(9);
    assertThat(log).isEmpty();
  }

  @Test
  void afterCanTurnAFailureIntoAResult() throws Throwable {
    hook("parse", after(call -> call.returns(call.thrown() instanceof RuntimeException ? -1 : 0)));
    assertThat(run("parse", "x")).isEqualTo(-1);
  }

  @Test
  void theBodysOwnExceptionPassesThrough() {
    hook("parse", after(call -> log.add(call.thrown().getClass().getSimpleName())));
    assertThatThrownBy(() -> run("parse", "x")).isInstanceOf(NumberFormatException.class);
    assertThat(log).containsExactly("NumberFormatException");
  }

  @Test
  void theMethodsOwnHandlerComesFirst() throws Throwable {
    hook("guarded", after(call -> log.add(call.result() + " " + call.thrown())));
    assertThat(run("guarded", true)).isEqualTo("caught");
    assertThat(log).containsExactly("caught null");
  }

  @Test
  void aFailureFromAfterReachesTheCallerAndAfterRunsOnce() {
    RuntimeException failure = new RuntimeException();
    hook("guarded", after(call -> log.add("after")));
    hook("guarded", after(call -> call.fails(failure)));
    assertThatThrownBy(() -> run("guarded", false)).isSameAs(failure);
    assertThat(log).containsExactly("after");
  }

  @Test
  void aSynchronizedMethodReleasesItsLocksWhenAHookFailsIt() {
    Object lock = new Object();
    hook("locked", after(call -> call.fails(new IOException("checked"))));
    assertThatThrownBy(() -> run("locked", lock, 1.5)).hasMessage("checked");
    assertThat(Thread.holdsLock(lock)).isFalse();
  }

  @Test
  void aConstructorGetsOnlyAfterAndOnlyIfItReturns() throws Throwable {
    hook(
        When.ALWAYS,
        Types.named(Specimens.Box.class.getName()),
        "<init>",
        around(call -> log.add("before"), call -> log.add(call.target() + " " + call.argument(0))));
    assertThatThrownBy(() -> run("construct", -1)).isInstanceOf(IllegalArgumentException.class);
    assertThat(run("construct", 7)).isEqualTo("[made0]");
    assertThat(log).containsExactly("[made0] 7");
  }

  @Test
  void defaultAndInheritedMethodsAreHookedOnlyForTheChosenTypes() throws Throwable {
    Types greeters = Types.subtypesOf(Specimens.Greeter.class.getName());
    hook(When.ALWAYS, greeters, "greet", after(call -> call.returns("hooked " + call.result())));
    assertThat(run("greetAll")).isEqualTo("hooked default hooked plain plain ");
  }

  @Test
  void severalHooksNestAndEachKeepsItsOwnState() throws Throwable {
    hook(
        "parse", around(call -> call.keep("a"), call -> log.add(call.kept() + "" + call.result())));
    hook(
        "parse", around(call -> call.keep("b"), call -> log.add(call.kept() + "" + call.result())));
    hook("parse", before(call -> call.returns(3)));
    hook("parse", before(call -> log.add("inside a skipped body")));
    assertThat(run("parse", "x")).isEqualTo(3);
    assertThat(log).containsExactly("b3", "a3");
  }

  @Test
  void eachConditionLetsThroughWhatItSays() throws Throwable {
    for (When when : When.values()) {
      hook(when, "parse", before(call -> log.add(when.name())));
    }
    run("parse", "1");
    loom.openSession();
    run("parse", "1");
    loom.enterTask();
    run("parse", "1");
    assertThat(String.join(" ", log))
        .isEqualTo("ALWAYS ALWAYS ANY_SESSION ALWAYS ANY_SESSION IN_TASK");
  }

  @Test
  void anOwnedCallIsQuietButATaskEnteredInsideItIsNot() throws Throwable {
    hook(When.IN_TASK, "nested", before(Invocation::own));
    hook(When.IN_TASK, "parse", before(call -> log.add("parse " + call.argument(0))));
    loom.enterTask();
    Runnable otherTask =
        () -> {
          Task previous = ThreadState.enter(loom.newTask());
          log.add("owned " + ThreadState.owned());
          ThreadState.enter(previous);
          log.add("owned " + ThreadState.owned());
        };
    run("nested", otherTask);
    run("parse", "6");
    assertThat(log).containsExactly("owned false", "owned true", "parse 6");
  }

  @Test
  void noHookRunsFromAHookOrOnAMutedThread() throws Throwable {
    hook("parse", before(call -> log.add("hook " + runQuietly("parse", "2"))));
    run("parse", "1");
    Thread muted =
        new Thread(
            () -> {
              ThreadState.mute();
              runQuietly("parse", "3");
            });
    muted.start();
    muted.join();
    assertThat(log).containsExactly("hook 2");
  }

  @Test
  void aFailingHookIsReportedOnceWithoutItsMessageAndDropsTheSession() throws Throwable {
    hook("parse", before(call -> Integer.parseInt("secret")));
    loom.enterTask();
    assertThat(run("parse", "1")).isEqualTo(1);
    assertThat(run("parse", "2")).isEqualTo(2);
    assertThat(log).hasSize(3).endsWith("drop plugin-error", "drop plugin-error");
    assertThat(log.get(0)).contains("NumberFormatException at ").doesNotContain("secret");
  }

  @Test
  void aFailingMockNeverLetsTheRealBodyRun() {
    loom.replaying = true;
    hook(When.IN_TASK, "nested", before(call -> call.argument(5)));
    loom.enterTask();
    assertThatThrownBy(() -> run("nested", (Runnable) () -> log.add("real")))
        .isInstanceOf(IllegalStateException.class);
    assertThat(log).doesNotContain("real");
  }

  @Test
  void valuesOfTheWrongTypeNeverReachTheHost() throws Throwable {
    hook("add", before(call -> call.setArgument(2, 5)));
    hook("add", before(call -> call.returns(null)));
    hook("add", after(call -> call.returns(6)));
    assertThat(run("add", 1, 2L, "abc")).isEqualTo(6L);
    assertThat(log).singleElement().asString().contains("IllegalArgumentException");
  }

  @Test
  void aThreadKeepsNothingOfAFinishedCall() throws Throwable {
    hook("locked", before(call -> call.keep(call.argument(0))));
    Object lock = new Object();
    WeakReference<Object> passed = new WeakReference<>(lock);
    run("locked", lock, 1.0);
    lock = null;
    System.gc();
    assertThat(passed.get()).isNull();
  }

  @Test
  void hooksThatAreNotDueAllocateNothing() throws Throwable {
    hook(When.IN_TASK, "wide", before(call -> log.add("wide")));
    hook(When.IN_TASK, "spin", before(Invocation::own));
    loom.rules.add(
        Rule.onCalls(
            Types.named("java.lang.System"),
            Methods.named("currentTimeMillis"),
            loom.source(before(call -> log.add("clock"))),
            List.of()));
    assertThat(allocatedBy100000Calls()).as("with no session").isLessThan(50_000);
    loom.openSession();
    assertThat(allocatedBy100000Calls()).as("with no task").isLessThan(50_000);
    loom.enterTask();
    assertThat(allocatedBy100000Calls()).as("in an owned call").isLessThan(50_000);
    assertThat(log).isEmpty();
  }

  @Test
  void aLoaderThatCannotSeeTheBridgeIsLeftAloneAndReported() throws Throwable {
    loader.seesBridge = false;
    hook("parse", before(call -> call.returns(0)));
    assertThat(run("parse", "4")).isEqualTo(4);
    assertThat(log).singleElement().asString().endsWith("this loader cannot see the agent");
  }

  private long allocatedBy100000Calls() throws Throwable {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    run("spin", 1);
    long start = threads.getCurrentThreadAllocatedBytes();
    run("spin", 100_000);
    return threads.getCurrentThreadAllocatedBytes() - start;
  }

  private void hook(String method, Hook hook) {
    hook(When.ALWAYS, method, hook);
  }

  private void hook(When when, String method, Hook hook) {
    hook(when, Types.named(Specimens.class.getName()), method, hook);
  }

  private void hook(When when, Types types, String method, Hook hook) {
    loom.rules.add(Rule.onMethods(when, types, Methods.named(method), loom.source(hook)));
  }

  private Object run(String method, Object... arguments) throws Throwable {
    return loader.run(Specimens.class.getName(), method, arguments);
  }

  private Object runQuietly(String method, Object... arguments) {
    try {
      return run(method, arguments);
    } catch (Throwable e) {
      return e;
    }
  }
}
