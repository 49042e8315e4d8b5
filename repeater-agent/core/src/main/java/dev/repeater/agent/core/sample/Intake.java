package dev.repeater.agent.core.sample;

import dev.repeater.agent.api.Task;
import org.jspecify.annotations.Nullable;

/** Where sampled calls go. */
public interface Intake {
  /** Returns whether calls are to be left alone, whatever the policy says. */
  boolean closed();

  /**
   * Returns the reason to count a sampled call as dropped under, or null if it can be recorded.
   *
   * @param dispensable whether only a rate or a share asks for it
   */
  @Nullable String refusal(boolean dispensable);

  @Nullable Task open(String kind, String codec, Pick pick);
}
