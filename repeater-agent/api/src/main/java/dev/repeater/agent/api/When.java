package dev.repeater.agent.api;

/** Which executions of a method reach its hook. None does from inside a hook's own code. */
public enum When {
  /** Every one. For hooks that start a session or bring one onto a thread. */
  ALWAYS,

  /**
   * Those on any thread while some session of this JVM is open. For hooks that bring a session onto
   * a thread and must cost nothing while none is.
   */
  ANY_SESSION,

  /** Those on a thread that has a {@link Task} and is not inside an owned call. */
  IN_TASK
}
