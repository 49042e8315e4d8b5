package dev.repeater.agent.api;

/**
 * Code that runs around a method. If it throws, the session on that thread is given up. A recording
 * application carries on; in a replay, the method throws rather than run for real.
 */
public interface Hook {
  /** Runs before the body, and returns whether {@link #after} is to run. */
  default boolean before(Invocation invocation) throws Exception {
    return true;
  }

  /** Runs when the body has returned or thrown; not when it was skipped. */
  default void after(Invocation invocation) throws Exception {}
}
