package dev.repeater.storage.result;

import dev.repeater.model.RecordingIds;
import dev.repeater.storage.Keywords;
import java.util.List;

/**
 * All that a store knows about a result in the clear, so its text must already be masked.
 *
 * @param run an id from {@link RunIds}
 * @param groups the keys of the groups that it belongs to, best made as digests
 */
public record ResultSummary(
    String run,
    String recording,
    String endpoint,
    Verdict verdict,
    List<String> groups,
    boolean unstable,
    boolean borrowed) {

  public ResultSummary {
    if (!RunIds.isValid(run) || !RecordingIds.isValid(recording)) {
      throw new IllegalArgumentException(
          "not the ids of a run and a recording: " + run + ", " + recording);
    }
    endpoint = Keywords.clip(endpoint);
    groups = groups.stream().map(Keywords::clip).distinct().toList();
  }
}
