package dev.repeater.diff.compare;

import dev.repeater.model.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place where two trees differ. A path holds names of fields and positions in lists; the two
 * paths differ after an insertion. A side is null where it has nothing at that place.
 */
public record Change(
    List<Object> recordedPath,
    List<Object> replayedPath,
    @Nullable Value recorded,
    @Nullable Value replayed) {

  /** Where the change is in the replayed tree or, for something removed, in the recorded one. */
  public List<Object> path() {
    return replayed == null ? recordedPath : replayedPath;
  }
}
