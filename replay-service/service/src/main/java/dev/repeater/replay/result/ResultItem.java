package dev.repeater.replay.result;

import dev.repeater.storage.result.ResultSummary;
import dev.repeater.storage.result.Verdict;
import java.util.List;

/** One line of a run's results, with the keys of its groups. */
public record ResultItem(
    String recordingId,
    String endpoint,
    Verdict verdict,
    boolean unstable,
    boolean borrowed,
    List<String> groups) {

  static ResultItem of(ResultSummary result) {
    return new ResultItem(
        result.recording(),
        result.endpoint(),
        result.verdict(),
        result.unstable(),
        result.borrowed(),
        result.groups().stream().filter(GroupTags::isKey).toList());
  }
}
