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
   * value, and never let the real call happen. Only housekeeping may fall back on a default, and
   * only start-up, see {@link Guard#initialising}, on a real read.
   */
  @Nullable Call answer();

  /**
   * Ends a recorded read of a cache or of configuration, whose response is whole. If this task's
   * last such read had the same response, that one is counted again and this one is not kept.
   */
  void endRead();

  /**
   * Spares writing a response again. On true the read is counted, and done with. On false, write
   * the response and call {@link #endRead}.
   *
   * @param version something immutable that equals the last read's only if the response would be
   *     the same, such as a string that was read. An object that can be changed in place is not.
   */
  boolean repeats(Object version);

  /**
   * Walks the stack for the call's site, and makes that method its label. It is for operations
   * whose names do not tell one use from another.
   */
  void labelByCaller();
}
