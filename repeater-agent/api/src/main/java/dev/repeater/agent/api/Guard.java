package dev.repeater.agent.api;

import dev.repeater.model.Effect;

/** The one place that decides whether something that no plugin answered may really happen. */
public interface Guard {
  /**
   * Decides for the current thread. On false the hook must throw the library's own kind of
   * exception, and the guard has reported it with its call site.
   *
   * <ul>
   *   <li>A recording JVM allows everything, and notes what a recorded request reaches.
   *   <li>Inside a replayed call it is blocked, and the recording cannot pass.
   *   <li>While the application starts, which is until its first attempt, it is allowed and listed.
   *       So is all but a known write while {@link #initialising}.
   *   <li>Any other work, such as a background thread's, may only read. The rest is blocked and
   *       counted.
   * </ul>
   *
   * @param kind such as {@code process}, {@code file} or {@code sql}
   * @param target what is gone for, with no recorded value in it
   */
  boolean allows(String kind, String target, Effect effect);

  /**
   * Lets this thread's traffic pass the guard while an allowed call runs, as a read needs its
   * driver's socket. Returns what to set afterwards.
   */
  boolean vouch(boolean vouched);

  /**
   * Returns whether this thread initialises a class or a lazy singleton, which a refusal would
   * break for good. It walks the stack.
   */
  boolean initialising();
}
