package dev.repeater.agent.api;

import dev.repeater.model.Call;
import org.jspecify.annotations.Nullable;

/**
 * A call to a dependency. Write its request; then record its response and end it, or have it
 * answered.
 */
public interface SubCall extends Capture {
  /**
   * Ends a replayed call and returns the recorded one that answers it. On null the call is
   * unmatched, and the hook must throw the library's own kind of exception: never return a made-up
   * value, and never let the real call happen. Only housekeeping may fall back on a default.
   */
  @Nullable Call answer();
}
