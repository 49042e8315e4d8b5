package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.value.Value;
import java.util.List;

/**
 * A finding before it is masked.
 *
 * @param recordedCall a position, or {@link dev.repeater.model.Call#NONE}
 * @param recorded the tree that the changes are in
 */
record Deviation(
    Kind kind,
    int recordedCall,
    int replayedCall,
    Value recorded,
    Value replayed,
    List<Change> changes) {

  static Deviation ofCall(Kind kind, int recordedCall, int replayedCall) {
    return new Deviation(kind, recordedCall, replayedCall, Value.NULL, Value.NULL, List.of());
  }
}
