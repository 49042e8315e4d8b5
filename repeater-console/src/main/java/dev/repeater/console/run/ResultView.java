package dev.repeater.console.run;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Judge;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.payload.Masker;
import dev.repeater.record.catalog.CallView;
import dev.repeater.replay.result.OpenedResult;
import dev.repeater.replay.result.ResultItem;
import dev.repeater.storage.result.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One recording beside its replay, masked. Once the recording is deleted only the findings are
 * left, because the replay cannot be masked without it.
 *
 * @param findings in the order that they happened
 */
public record ResultView(
    String recordingId,
    String endpoint,
    Verdict verdict,
    boolean unstable,
    boolean borrowed,
    List<Finding> findings,
    List<String> notes,
    @Nullable Side<RecordedCall> recorded,
    @Nullable Side<ReplayedCall> replayed) {

  /** An entry call and its sub-calls. */
  public record Side<C>(CallView entry, List<C> calls) {}

  /** A recorded sub-call, and whether the replay made it too. */
  public record RecordedCall(CallView call, boolean used, boolean firstDivergence) {}

  /**
   * A replayed sub-call.
   *
   * @param matched the position of the recorded call that answered it
   * @param lender the recording that it borrowed from
   */
  public record ReplayedCall(
      CallView call,
      @Nullable Match match,
      @Nullable Integer matched,
      @Nullable String lender,
      boolean firstDivergence) {}

  static ResultView of(OpenedResult result, @Nullable Recording recording) {
    ResultItem item = result.item();
    Outcome outcome = result.outcome();
    List<Finding> findings = result.judgement().findings();
    Finding first = findings.isEmpty() ? null : findings.get(0);
    Side<RecordedCall> recorded = null;
    Side<ReplayedCall> replayed = null;
    if (recording != null) {
      Masker masker = outcome == null ? Masker.of(recording) : Masker.of(recording, outcome);
      recorded = recorded(recording, outcome, first == null ? null : first.recordedCall(), masker);
      replayed = replayed(outcome, first == null ? null : first.replayedCall(), masker);
    }
    return new ResultView(
        item.recordingId(),
        item.endpoint(),
        item.verdict(),
        item.unstable(),
        item.borrowed(),
        findings,
        result.judgement().notes(),
        recorded,
        replayed);
  }

  private static Side<RecordedCall> recorded(
      Recording recording, @Nullable Outcome outcome, @Nullable Integer diverged, Masker masker) {
    BitSet used = outcome == null ? new BitSet() : Judge.repeated(recording, outcome);
    List<Call> calls = recording.calls();
    return new Side<>(
        CallView.of(recording.entry(), masker),
        IntStream.range(0, calls.size())
            .boxed()
            .map(
                i ->
                    new RecordedCall(
                        CallView.of(calls.get(i), masker), used.get(i), i.equals(diverged)))
            .toList());
  }

  private static @Nullable Side<ReplayedCall> replayed(
      @Nullable Outcome outcome, @Nullable Integer diverged, Masker masker) {
    Call entry = outcome == null ? null : outcome.entry();
    if (outcome == null || entry == null) {
      return null;
    }
    List<Call> calls = outcome.calls();
    return new Side<>(
        CallView.of(entry, masker),
        IntStream.range(0, calls.size())
            .boxed()
            .map(i -> replayed(calls.get(i), i.equals(diverged), masker))
            .toList());
  }

  private static ReplayedCall replayed(Call call, boolean diverged, Masker masker) {
    return new ReplayedCall(
        CallView.of(call, masker),
        call.match(),
        call.matched() == Call.NONE ? null : call.matched(),
        call.lender(),
        diverged);
  }
}
