package dev.repeater.replay.engine;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.LateStartUp;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What initialisers did in attempts that decide nothing, such as a warm-up. They run once, so no
 * later attempt would show it.
 */
final class Untold {
  private static final int MOST_NOTES = 100;

  private final Set<String> notes = new LinkedHashSet<>();
  private @Nullable Judgement refusal;

  synchronized void add(Recording recording, Outcome outcome) {
    if (notes.size() < MOST_NOTES) {
      notes.addAll(LateStartUp.notes(recording, outcome));
    }
    if (refusal == null) {
      refusal = LateStartUp.refusal(recording, outcome).orElse(null);
    }
  }

  /** Has a result tell it. A refusal may have left a class half made, so it spoils one pass. */
  synchronized Result tell(Result result) {
    Judgement judgement = result.judgement();
    boolean passed = judgement.verdict() == Verdict.PASSED;
    if (refusal != null && passed) {
      judgement = refusal;
      passed = false;
      refusal = null;
    }
    judgement = judgement.noting(notes);
    notes.clear();
    return new Result(
        result.recordingId(),
        judgement,
        result.outcome(),
        passed && result.unstable(),
        passed && result.borrowed());
  }
}
