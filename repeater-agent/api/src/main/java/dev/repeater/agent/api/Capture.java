package dev.repeater.agent.api;

import dev.repeater.model.value.ValueWriter;

/**
 * A call being captured. Each writer takes one value and serves one thread at a time. The response
 * may be written after {@link #end}, as rows are, but must be whole when the session closes.
 */
public interface Capture {
  ValueWriter request();

  ValueWriter response();

  /** Takes an object with "type", "message" and whatever else restores what was thrown. */
  ValueWriter error();

  /** Writes the {@link #error} of a throwable that has nothing more to restore. */
  default void threw(Throwable thrown) {
    error().beginObject().field("type").text(thrown.getClass().getName());
    error().field("message").text(thrown.getMessage()).end();
  }

  /** Stops the call's timer. A call that never ends leaves its recording incomplete. */
  void end();
}
