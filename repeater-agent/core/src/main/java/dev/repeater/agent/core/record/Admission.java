package dev.repeater.agent.core.record;

import dev.repeater.agent.api.Task;
import org.jspecify.annotations.Nullable;

/** The say that the rest of the agent has in whether a recording begins. */
public interface Admission {
  /** Returns false while the agent is frozen or leaving. */
  boolean admits();

  /** Looks at a session that has just opened, and returns null if it has ended it. */
  @Nullable Task admit(Task task);
}
