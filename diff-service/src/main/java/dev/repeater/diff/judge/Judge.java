package dev.repeater.diff.judge;

import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.io.FormatException;
import dev.repeater.payload.Masker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Decides whether a replay did what its recording did. */
public final class Judge {
  private Judge() {}

  public static Judgement judge(Recording recording, Outcome outcome) {
    try {
      return judgeReadable(recording, outcome).noting(LateStartUp.notes(recording, outcome));
    } catch (FormatException e) {
      return Judgement.unjudged(Kind.UNAVAILABLE, "A payload cannot be read: " + e.getMessage());
    }
  }

  /** Returns the positions of the recorded sub-calls that the replay made too. */
  public static BitSet repeated(Recording recording, Outcome outcome) {
    BitSet repeated = new BitSet();
    for (Call call : outcome.calls()) {
      if (call.match() == Match.BLOCKED || call.match() == Match.ALLOWED) {
        repeated.or(Unplugged.madeBy(call, recording.calls(), outcome.calls()));
      } else if (call.matched() >= 0 && call.matched() < recording.calls().size()) {
        repeated.set(call.matched());
      }
    }
    return repeated;
  }

  private static Judgement judgeReadable(Recording recording, Outcome outcome) {
    String incomplete = recording.incomplete();
    Problem problem = outcome.problem();
    Call entry = outcome.entry();
    if (incomplete != null) {
      String reason = Masker.of(recording).mask(incomplete);
      return Judgement.unjudged(Kind.INCOMPLETE, "The recording is incomplete: " + reason);
    }
    int blocked = Unplugged.firstBlocked(outcome);
    if (blocked != Call.NONE && (problem == null || !explainsBlock(problem))) {
      Call call = outcome.calls().get(blocked);
      if (call.effect() == Effect.START_UP) {
        return LateStartUp.refusal(recording, outcome).orElseThrow();
      }
      int before = Unplugged.madeBy(call, recording.calls(), outcome.calls()).nextSetBit(0);
      if (before >= 0) {
        return Unplugged.unjudged(call, before, blocked, Masker.of(recording, outcome));
      } else if (problem != null || entry == null) {
        Deviation block = Deviation.ofCall(Kind.BLOCKED_CALL, Call.NONE, blocked);
        Finding finding = new Explainer(recording, outcome).explain(block, false);
        return new Judgement(Verdict.FAILED, List.of(finding), List.of());
      }
    }
    if (problem != null && problem.kind() != Problem.Kind.OTHER_REGION) {
      return unjudged(problem.kind(), Masker.of(recording, outcome).mask(problem.detail()));
    } else if (entry == null) {
      return unjudged(Problem.Kind.NOT_DELIVERED, "the agent reported no entry call");
    }
    SubCalls calls = new SubCalls(recording.calls(), outcome.calls());
    List<Deviation> deviations = new ArrayList<>(calls.deviations());
    if (hasAnswer(recording.entry()) || !hasAnswer(entry)) {
      deviations.addAll(Responses.compare(recording, entry));
    } else if (deviations.isEmpty()) {
      return Judgement.unjudged(Kind.INCOMPLETE, "The recording has no response to compare with");
    }
    if (deviations.isEmpty()) {
      return new Judgement(Verdict.PASSED, List.of(), calls.notes());
    } else if (problem != null) {
      return unjudged(problem.kind(), problem.detail());
    }
    Explainer explainer = new Explainer(recording, outcome);
    Causes causes = new Causes(recording, outcome, deviations);
    List<Finding> findings =
        deviations.stream().map(each -> explainer.explain(each, causes.explain(each))).toList();
    return new Judgement(Verdict.FAILED, findings, calls.notes());
  }

  /** A value that the tool failed to give may send any build to its alarms, a time-out does not. */
  private static boolean explainsBlock(Problem problem) {
    return problem.kind() != Problem.Kind.TIMED_OUT && problem.kind() != Problem.Kind.OTHER_REGION;
  }

  private static boolean hasAnswer(Call entry) {
    return entry.response() != null || entry.error() != null;
  }

  private static Judgement unjudged(Problem.Kind kind, String detail) {
    return switch (kind) {
      case INCOMPLETE -> Judgement.unjudged(Kind.INCOMPLETE, "The replay is incomplete: " + detail);
      case NOT_RESTORABLE ->
          Judgement.unjudged(Kind.NOT_RESTORABLE, "A value cannot be restored: " + detail);
      case TIMED_OUT -> Judgement.unjudged(Kind.TIMED_OUT, "The replay timed out: " + detail);
      case NOT_DELIVERED ->
          Judgement.unjudged(Kind.NOT_DELIVERED, "The call was not delivered: " + detail);
      case OTHER_REGION ->
          Judgement.unjudged(
              Kind.OTHER_REGION, "The replay differs, perhaps only because " + detail);
    };
  }
}
