package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.PerThread;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.bridge.Bridge;
import org.jspecify.annotations.Nullable;

/** What the agent knows about one thread. The static methods act on the current one. */
public final class ThreadState {
  private static final PerThread<ThreadState> CURRENT =
      new PerThread<ThreadState>() {
        @Override
        protected ThreadState create() {
          return new ThreadState();
        }
      };

  @Nullable Task task;

  Scratch scratch = new Scratch(null);

  /** Set while a hook's own code runs, and for good on the agent's threads. */
  boolean quiet;

  /** How many more hooked calls must look at the stack for a class initialiser. */
  int initialiserChecks;

  private boolean mayInitialise;

  private ThreadState() {}

  static ThreadState current() {
    return CURRENT.get();
  }

  public static @Nullable Task task() {
    return current().task;
  }

  /** Puts a task, or none, on this thread, and returns the one to put back afterwards. */
  public static @Nullable Task enter(@Nullable Task task) {
    ThreadState state = current();
    Task previous = state.task;
    if (previous == null && task != null) {
      state.scratch = new Scratch(state.scratch.owner);
    }
    state.task = task;
    return previous;
  }

  /** Returns whether this thread's task is inside a call that a hook owns. */
  public static boolean owned() {
    ThreadState state = current();
    return state.task != null && !state.inUnownedTask();
  }

  /** Wakes the hooks that sleep while no session is open. */
  public static void sessionOpened() {
    Gate.countSessions(1);
  }

  public static void sessionClosed() {
    Gate.countSessions(-1);
  }

  /** Marks this thread as the agent's own: no hook ever runs on it. */
  public static void mute() {
    current().quiet = true;
  }

  /** Keeps hooks from running on this thread, or lets them, and returns what to set afterwards. */
  public static boolean quiet(boolean quiet) {
    ThreadState state = current();
    boolean previous = state.quiet;
    state.quiet = quiet;
    return previous;
  }

  /** Notes that this thread loads a class, whose initialiser is likely to run next. */
  public static void loadsClass() {
    if (Bridge.sessionOpen()) {
      current().initialiserChecks = Site.INITIALISER_CHECKS;
      mayInitialise(true);
    }
  }

  /** Says whether the next sub-call should look for an initialiser, and returns what was said. */
  public static boolean mayInitialise(boolean may) {
    ThreadState state = current();
    boolean previous = state.mayInitialise;
    state.mayInitialise = may;
    return previous;
  }

  @SuppressWarnings("ReferenceEquality") // A task is its identity.
  boolean inUnownedTask() {
    return task != null && task != scratch.owner;
  }
}
