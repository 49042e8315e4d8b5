package dev.repeater.agent.core.hook;

import dev.repeater.agent.api.Task;
import org.jspecify.annotations.Nullable;

/**
 * The references that a thread's hooks write all the time. It is made anew for each task, so that
 * it and its executions are young: G1 puts a memory fence after each reference that is stored in an
 * old object, which would be most of the cost of a hook.
 */
final class Scratch {
  /**
   * The task that is inside an owned call. Naming the task, rather than keeping a flag, lets
   * another one start unowned on this thread without a stack to unwind.
   */
  @Nullable Task owner;

  /** The head of the list of executions that are not in use. */
  @Nullable Execution spare;

  Scratch(@Nullable Task owner) {
    this.owner = owner;
  }
}
