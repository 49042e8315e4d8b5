package dev.repeater.replay.engine;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.model.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What came of one selected recording.
 *
 * @param outcome of the attempt that decided it, unmasked; null if there was none
 * @param unstable it failed, and then passed with nothing to explain the change
 * @param borrowed it passed once reads of other recordings had filled a cache
 */
public record Result(
    String recordingId,
    Judgement judgement,
    @Nullable Outcome outcome,
    boolean unstable,
    boolean borrowed) {

  Result after(Judgement earlier) {
    return new Result(recordingId, judgement.after(earlier), outcome, unstable, borrowed);
  }
}
