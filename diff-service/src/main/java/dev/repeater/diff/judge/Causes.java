package dev.repeater.diff.judge;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.payload.Payloads;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Separates the causes among one replay's deviations from their consequences. */
final class Causes {
  private final List<Call> recorded;
  private final List<Call> replayed;
  private final BitSet used = new BitSet();
  private final boolean endedDifferently;
  private final Set<Deviation> consequences = Collections.newSetFromMap(new IdentityHashMap<>());

  Causes(Recording recording, Outcome outcome, List<Deviation> deviations) {
    recorded = recording.calls();
    replayed = outcome.calls();
    replayed.stream().filter(Causes::isProgress).forEach(call -> used.set(call.matched()));
    endedDifferently =
        deviations.stream()
            .anyMatch(d -> d.kind() == Kind.CHANGED_STATUS || d.kind() == Kind.CHANGED_EXCEPTION);
    // How a transaction ends follows from whatever else went differently, before or after.
    List<Deviation> telling =
        deviations.stream().filter(d -> !endsTransaction(d, recorded, replayed)).toList();
    List<Deviation> candidates = telling.isEmpty() ? deviations.subList(0, 1) : telling;
    consequences.addAll(deviations);
    for (int i = 0; i < candidates.size(); i++) {
      Deviation later = candidates.get(i);
      if (!(later.kind() == Kind.MISSING_WRITE && endedDifferently)
          && candidates.subList(0, i).stream().noneMatch(earlier -> leadsTo(earlier, later))) {
        consequences.remove(later);
      }
    }
  }

  /** Returns whether other deviations explain this one. At least one is always left as a cause. */
  boolean explain(Deviation deviation) {
    return consequences.contains(deviation);
  }

  static boolean endsTransaction(Call call) {
    return Payloads.isSql(call)
        && (call.operation().equals("COMMIT") || call.operation().equals("ROLLBACK"));
  }

  static boolean endsTransaction(Deviation deviation, List<Call> recorded, List<Call> replayed) {
    return switch (deviation.kind()) {
      case UNMATCHED_CALL -> endsTransaction(replayed.get(deviation.replayedCall()));
      case MISSING_WRITE -> endsTransaction(recorded.get(deviation.recordedCall()));
      default -> false;
    };
  }

  private boolean leadsTo(Deviation earlier, Deviation later) {
    int position = earlier.replayedCall();
    if (position != Call.NONE && position == later.replayedCall()) {
      return false;
    }
    if (earlier.kind() == Kind.BLOCKED_CALL) {
      return true;
    }
    if (position != Call.NONE && !SubCalls.isAnsweredByRecording(replayed.get(position))) {
      boolean thrown = replayed.get(position).match() != Match.BORROWED;
      // What a new read gave, or a caught exception left, shows as new fields or skipped writes.
      return (thrown && !survived(position))
          || later.kind() == Kind.MISSING_WRITE
          || (later.kind() == Kind.CHANGED_RESPONSE
              && later.changes().stream().allMatch(change -> change.recorded() == null));
    }
    if (earlier.kind() == Kind.MISSING_WRITE && later.kind() == Kind.MISSING_WRITE) {
      int between = used.nextSetBit(earlier.recordedCall());
      return between < 0 || between > later.recordedCall();
    }
    return earlier.kind() == Kind.CHANGED_ARGUMENTS
        && (later.kind() == Kind.CHANGED_ARGUMENTS || later.kind() == Kind.CHANGED_RESPONSE)
        && Relations.follows(later.changes(), earlier.changes());
  }

  /** Returns whether the application caught an unmatched call's exception and carried on. */
  private boolean survived(int position) {
    return !endedDifferently
        && replayed.subList(position + 1, replayed.size()).stream()
            .anyMatch(call -> isProgress(call) && !call.operation().equals("ROLLBACK"));
  }

  private static boolean isProgress(Call call) {
    return SubCalls.isAnsweredByRecording(call) && SubCalls.isJudged(call);
  }
}
