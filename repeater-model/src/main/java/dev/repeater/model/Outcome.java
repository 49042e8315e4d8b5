package dev.repeater.model;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened when a recording was replayed once. */
public final class Outcome {
  private final String attemptId;
  private final String recordingId;
  private final @Nullable Call entry;
  private final List<Call> calls;
  private final @Nullable Problem problem;

  public Outcome(
      String attemptId,
      String recordingId,
      @Nullable Call entry,
      List<Call> calls,
      @Nullable Problem problem) {
    this.attemptId = attemptId;
    this.recordingId = recordingId;
    this.entry = entry;
    this.calls = Collections.unmodifiableList(calls);
    this.problem = problem;
  }

  public String attemptId() {
    return attemptId;
  }

  public String recordingId() {
    return recordingId;
  }

  /** The entry call as the new build served it; absent if it was never served. */
  public @Nullable Call entry() {
    return entry;
  }

  /** The sub-calls with how each was answered. They hold no response: that is in the recording. */
  public List<Call> calls() {
    return calls;
  }

  /** Why the outcome says nothing about the build, if so. */
  public @Nullable Problem problem() {
    return problem;
  }
}
