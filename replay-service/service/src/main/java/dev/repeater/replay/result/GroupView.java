package dev.repeater.replay.result;

import dev.repeater.diff.judge.Difference;
import dev.repeater.diff.judge.Finding;
import dev.repeater.storage.result.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recordings of a run that did not pass for one cause. A recording can be in several. */
public record GroupView(
    String key,
    Verdict verdict,
    Finding.Kind kind,
    String title,
    long count,
    List<String> endpoints,
    @Nullable String label,
    @Nullable String site,
    Example example) {

  /** The group's earliest recording among those that differ in the most places. */
  public record Example(String recordingId, List<Difference> differences) {}
}
