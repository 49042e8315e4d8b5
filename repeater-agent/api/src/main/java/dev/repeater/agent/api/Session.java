package dev.repeater.agent.api;

import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.io.Output;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One entry call while it is recorded or replayed. All of its tasks share it, from any thread. */
public interface Session {
  /** Returns the recording being replayed, or null when this session replays none. */
  @Nullable Recording replayed();

  /** Returns the entry call, which its plugin fills in and ends in both modes. */
  Capture entry();

  /** Notes the trace that the entry call belongs to. */
  void trace(String traceId, @Nullable String parentCall);

  /**
   * Returns a buffer that counts against the session's caps. When one is hit, the recording is
   * dropped and all of its buffers are emptied. {@link Output#release} one that was only a draft.
   */
  Output buffer();

  /** Returns whether anything captured from now on is still kept. */
  boolean capturing();

  /** Marks a recording as incomplete, or a replay as not to be judged. The first reason stands. */
  void problem(Problem.Kind kind, String detail);

  /** Drops a recording and counts it under a short, fixed reason. A replay becomes unjudged. */
  void drop(String reason);

  /** Returns a plugin's own state for this session, created on first use. */
  <T> T state(Class<T> key, Function<Session, T> create);

  /** Runs an action when the session closes, before its calls are collected. */
  void onClose(Runnable action);
}
