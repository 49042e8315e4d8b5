package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.value.Value;
import java.util.List;

/**
 * A finding before it is masked.
 *
 * @param recordedCall a position, or {@link Call#NONE}
 * @param recorded the tree that the changes are in
 * @param crossed the position of the recorded call that a moved write has passed
 */
record Deviation(
    Kind kind,
    int recordedCall,
    int replayedCall,
    Value recorded,
    Value replayed,
    List<Change> changes,
    int crossed) {

  Deviation(
      Kind kind,
      int recordedCall,
      int replayedCall,
      Value recorded,
      Value replayed,
      List<Change> changes) {
    this(kind, recordedCall, replayedCall, recorded, replayed, changes, Call.NONE);
  }

  static Deviation ofMove(int recordedCall, int replayedCall, int crossed) {
    return new Deviation(
        Kind.MOVED_WRITE, recordedCall, replayedCall, Value.NULL, Value.NULL, List.of(), crossed);
  }

  static Deviation ofCall(Kind kind, int recordedCall, int replayedCall) {
    return new Deviation(kind, recordedCall, replayedCall, Value.NULL, Value.NULL, List.of());
  }
}
