package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.CallSite;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.api.When;
import dev.repeater.agent.bridge.Bridge;
import dev.repeater.agent.bridge.Frame;
import dev.repeater.model.Problem;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a site: a frame to woven code and an invocation to hooks. Several hooks nest, so
 * that to the first, the others are part of the body.
 *
 * <p>A thread keeps its idle executions in a list rather than a stack, so one that is never given
 * back, as when a constructor throws, disturbs nothing.
 */
final class Execution extends Frame implements Invocation {
  private static final Site NO_SITE = new Site(null, "", "()V", Collections.emptyList());

  final Dispatcher dispatcher;
  private final ThreadState thread;
  private final Scratch pool;
  private @Nullable Execution nextSpare;

  private Site site = NO_SITE;
  private @Nullable Object target;
  private @Nullable Object[] arguments = new Object[4];
  private int argumentCount;
  private boolean argumentsChanged;

  /** By link: the hook if its {@code after} is due, and what it kept. */
  private @Nullable Hook[] due = new Hook[1];

  private @Nullable Object[] kept = new Object[1];
  private int link;
  private boolean anyDue;

  private @Nullable Object result;
  private @Nullable Throwable thrown;
  private boolean decided;

  private @Nullable Task firstTask;
  private boolean owning;
  private @Nullable Task previousOwner;

  Execution(Dispatcher dispatcher, ThreadState thread) {
    this.dispatcher = dispatcher;
    this.thread = thread;
    pool = thread.scratch;
  }

  Frame start(Site site) {
    pool.spare = nextSpare;
    this.site = site;
    if (arguments.length < site.parameters.length) {
      arguments = new Object[site.parameters.length];
    }
    if (due.length < site.links.length) {
      due = new Hook[site.links.length];
      kept = new Object[site.links.length];
    }
    return this;
  }

  @Override
  public Frame pass(@Nullable Object argument) {
    arguments[argumentCount++] = argument;
    return this;
  }

  @Override
  public boolean before(Object target) {
    this.target = target;
    firstTask = thread.task;
    thread.quiet = true;
    try {
      for (link = 0; link < site.links.length && !decided; link++) {
        runBefore(site.links[link], target);
      }
    } finally {
      thread.quiet = false;
    }
    if (!decided) {
      return false;
    }
    finish();
    return true;
  }

  private void runBefore(Link current, Object target) {
    Hook hook = null;
    try {
      if (reaches(current, target)) {
        hook = current.hook(site);
        if (hook == null) {
          passUnhooked(current);
        } else if ((site.constructor || hook.before(this)) && !decided) {
          due[link] = hook;
          anyDue = true;
        }
      }
    } catch (Throwable failure) {
      String name = failed(hook, failure);
      result = null;
      // A mock that fails must not let the real call happen.
      decided = dispatcher.replaying();
      thrown = decided ? new IllegalStateException(name + " could not replay " + method()) : null;
    }
  }

  /** A call that a skipped plugin should have had leaves a hole in its session. */
  private void passUnhooked(Link current) {
    Task task = thread.task;
    String absence = task == null ? null : current.source.absence();
    if (task != null && absence != null) {
      boolean replaying = dispatcher.replaying();
      if (replaying || current.when == When.IN_TASK) {
        task.session().problem(Problem.Kind.INCOMPLETE, absence);
      }
      if (replaying && !site.constructor) {
        fails(new IllegalStateException(absence));
      }
    }
  }

  private boolean reaches(Link current, Object target) {
    if (current.source.suspended()) {
      return false;
    }
    if (current.when == When.IN_TASK) {
      if (!thread.inUnownedTask()
          || (current.callSite != null && site.reachedFromInitialiser(thread))) {
        return false;
      }
    } else if (current.when == When.ANY_SESSION && !Bridge.sessionOpen()) {
      return false;
    }
    return current.appliesTo(target);
  }

  @Override
  public boolean argumentsChanged() {
    return argumentsChanged;
  }

  @Override
  public @Nullable Frame proceed() {
    if (anyDue || owning) {
      return this;
    }
    release();
    return null;
  }

  @Override
  public boolean returned(@Nullable Object result) {
    this.result = result;
    finish();
    if (decided) {
      return true;
    }
    release();
    return false;
  }

  @Override
  public void threw(Throwable thrown) {
    this.thrown = thrown;
    finish();
  }

  private void finish() {
    disown();
    if (!anyDue) {
      return;
    }
    thread.quiet = true;
    try {
      for (link = site.links.length - 1; link >= 0; link--) {
        Hook hook = due[link];
        if (hook != null) {
          runAfter(hook);
        }
      }
    } finally {
      thread.quiet = false;
      disown();
    }
  }

  private void runAfter(Hook hook) {
    Object resultBefore = result;
    Throwable thrownBefore = thrown;
    try {
      hook.after(this);
    } catch (Throwable failure) {
      result = resultBefore;
      thrown = thrownBefore;
      failed(hook, failure);
    }
  }

  private String failed(@Nullable Hook hook, Throwable failure) {
    String name = hook == null ? "A hook of " + method() : hook.getClass().getName();
    Task task = thread.task != null ? thread.task : firstTask;
    dispatcher.failed(site.links[link].source, name, failure, task);
    return name;
  }

  private void disown() {
    if (owning) {
      thread.scratch.owner = previousOwner;
      previousOwner = null;
      owning = false;
    }
  }

  @Override
  public @Nullable Object leave() throws Throwable {
    Object value = result;
    Throwable failure = thrown;
    release();
    if (failure != null) {
      throw failure;
    }
    return value;
  }

  private void release() {
    for (int i = 0; i < argumentCount; i++) {
      arguments[i] = null;
    }
    for (int i = 0; i < site.links.length; i++) {
      due[i] = null;
      kept[i] = null;
    }
    argumentCount = 0;
    argumentsChanged = false;
    anyDue = false;
    decided = false;
    target = null;
    result = null;
    thrown = null;
    firstTask = null;
    nextSpare = pool.spare;
    pool.spare = this;
  }

  @Override
  public String method() {
    return site.method;
  }

  @Override
  public List<String> parameterTypes() {
    return site.parameterTypes;
  }

  @Override
  public Object target() {
    return Objects.requireNonNull(target);
  }

  @Override
  public CallSite callSite() {
    return Objects.requireNonNull(site.links[link].callSite, "not a hooked call");
  }

  @Override
  public int argumentCount() {
    return argumentCount;
  }

  @Override
  public @Nullable Object argument(int index) {
    if (index >= argumentCount) {
      throw new IndexOutOfBoundsException(method() + " has no argument " + index);
    }
    return arguments[index];
  }

  @Override
  public void setArgument(int index, @Nullable Object value) {
    site.parameters[index].check(value, site);
    arguments[index] = value;
    argumentsChanged = true;
  }

  @Override
  public @Nullable Object result() {
    return result;
  }

  @Override
  public @Nullable Throwable thrown() {
    return thrown;
  }

  @Override
  public void returns(@Nullable Object result) {
    site.result.check(result, site);
    this.result = result;
    thrown = null;
    decided = true;
  }

  @Override
  public void fails(Throwable thrown) {
    this.thrown = Objects.requireNonNull(thrown);
    result = null;
    decided = true;
  }

  @Override
  public void own() {
    if (!owning) {
      owning = true;
      previousOwner = thread.scratch.owner;
    }
    thread.scratch.owner = thread.task;
  }

  @Override
  public Task task() {
    Task task = thread.task != null ? thread.task : firstTask;
    if (task == null) {
      throw new IllegalStateException("no task is on this thread");
    }
    return task;
  }

  @Override
  public void keep(@Nullable Object state) {
    kept[link] = state;
  }

  @Override
  public @Nullable Object kept() {
    return kept[link];
  }
}
