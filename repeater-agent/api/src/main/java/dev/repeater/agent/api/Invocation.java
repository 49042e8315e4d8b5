package dev.repeater.agent.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution of a hooked method. The object is reused, so a hook must not keep it. */
public interface Invocation {
  /** Returns the method's name, interned. */
  String method();

  List<String> parameterTypes();

  /** Returns the object that the method runs on, or the class of a static one. */
  Object target();

  /** Returns where the call is made; only for {@link Declarations#hookCalls}. */
  CallSite callSite();

  int argumentCount();

  /** Returns an argument as it was passed, boxed. */
  @Nullable Object argument(int index);

  /** Replaces an argument; for {@link Hook#before}. */
  void setArgument(int index, @Nullable Object value);

  /** Returns what the body returned, boxed; null if it threw or is void. */
  @Nullable Object result();

  @Nullable Throwable thrown();

  /** Has the method return this: before the body, by skipping it; after, whatever it did. */
  void returns(@Nullable Object result);

  /** Has the method throw this: before the body, by skipping it; after, whatever it did. */
  void fails(Throwable thrown);

  /**
   * Keeps {@link When#IN_TASK} hooks quiet until the body ends, so that of layered libraries the
   * outermost has the call and their own use of the clock is left alone. Tasks started meanwhile
   * are not followed.
   */
  void own();

  /** Returns this thread's task, which an {@link When#IN_TASK} hook always has. */
  Task task();

  /** Hands something from {@link Hook#before} to {@link Hook#after}. */
  void keep(@Nullable Object state);

  @Nullable Object kept();
}
