package dev.repeater.storage.result;

import dev.repeater.model.RecordingIds;
import org.jspecify.annotations.Nullable;

/**
 * Selects the results of one run that meet every condition given; null is no condition.
 *
 * @param after only recordings with a greater id; the last id of a page selects the next page
 */
public record ResultQuery(
    String run,
    @Nullable Verdict verdict,
    @Nullable String group,
    @Nullable String endpoint,
    @Nullable String after) {

  public ResultQuery {
    if (after != null && !RecordingIds.isValid(after)) {
      throw new IllegalArgumentException("not a recording's id: " + after);
    }
  }

  public static ResultQuery of(String run) {
    return new ResultQuery(run, null, null, null, null);
  }

  public ResultQuery withVerdict(@Nullable Verdict verdict) {
    return new ResultQuery(run, verdict, group, endpoint, after);
  }

  public ResultQuery withGroup(@Nullable String group) {
    return new ResultQuery(run, verdict, group, endpoint, after);
  }

  public ResultQuery withEndpoint(@Nullable String endpoint) {
    return new ResultQuery(run, verdict, group, endpoint, after);
  }

  public ResultQuery withAfter(@Nullable String after) {
    return new ResultQuery(run, verdict, group, endpoint, after);
  }
}
