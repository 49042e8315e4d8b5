package dev.repeater.agent.bridge;

import org.jspecify.annotations.Nullable;

/**
 * One execution of a woven method, as its own code drives it. The methods are listed in the order
 * of their use.
 */
public abstract class Frame {
  /** Takes the next argument, and returns this frame. */
  public abstract Frame pass(@Nullable Object argument);

  /** Runs the hooks, and returns whether the method must {@link #leave} without its body. */
  public abstract boolean before(Object target);

  public abstract boolean argumentsChanged();

  public abstract @Nullable Object argument(int index);

  /** Returns this frame, or null if the end of the body is of no interest. */
  public abstract @Nullable Frame proceed();

  /** Runs the hooks, and returns whether the method must {@link #leave} rather than return. */
  public abstract boolean returned(@Nullable Object result);

  /** Runs the hooks, after which the method must {@link #leave}. */
  public abstract void threw(Throwable thrown);

  /** Returns what the method is to return, or throws what it is to throw. */
  public abstract @Nullable Object leave() throws Throwable;
}
