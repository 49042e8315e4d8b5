package dev.repeater.replay.engine;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The attempts of one recording on one target. A cold cache makes a process read what the recorded
 * one did not, so an unmatched read counts only once nothing can supply it or make it go away.
 */
final class Trial {
  private static final int MAX_RETRIES = 32;
  private static final int MAX_WARM_UPS = 6;

  /** A warm-up can need one of its own, as a second version needs the first. */
  private static final int MAX_DEPTH = 2;

  private final Recording recording;
  private final Lane lane;
  private final Donors donors;
  private final Confirmations confirmations;
  private final Untold untold;
  private final int depth;
  private final List<Call> lent = new ArrayList<>();
  private final Set<Read> sought = new HashSet<>();
  private final Set<String> warmedWith = new HashSet<>();
  private final List<Outcome> initialising = new ArrayList<>();
  private boolean borrowed;
  private @Nullable Outcome blocked;

  Trial(
      Recording recording,
      Lane lane,
      Donors donors,
      Confirmations confirmations,
      Untold untold,
      int depth) {
    this.recording = recording;
    this.lane = lane;
    this.donors = donors;
    this.confirmations = confirmations;
    this.untold = untold;
    this.depth = depth;
  }

  /** Replays the recording only for what it leaves in the target's caches. */
  void warm() {
    settle(strictAttempt());
    initialising.forEach(attempt -> untold.add(recording, attempt));
  }

  Result decide() {
    Result result = retry();
    // Whatever later attempts did, the build has once gone for the real thing.
    if (blocked != null) {
      result = new Result(recording.id(), Judge.judge(recording, blocked), blocked, false, false);
    }
    initialising.remove(result.outcome());
    initialising.forEach(attempt -> untold.add(recording, attempt));
    return untold.tell(result);
  }

  private Result retry() {
    Outcome outcome = strictAttempt();
    Judgement first = Judge.judge(recording, outcome);
    if (recording.incomplete() != null || isFinal(first, outcome)) {
      return result(first, outcome, false);
    }
    if (confirmations.cover(first)) {
      Outcome loose = hasCloseAnswer(outcome) ? seen(lane.replay(recording, lent, false)) : outcome;
      Judgement usual = hasCloseAnswer(outcome) ? Judge.judge(recording, loose) : first;
      if (confirmations.cover(usual)) {
        return result(usual, loose, false);
      }
    }
    outcome = settle(outcome);
    Judgement settled = Judge.judge(recording, outcome);
    Result result =
        isFinal(settled, outcome) ? result(settled, outcome, false) : decideAlone(outcome);
    if (result.judgement().verdict() == Verdict.FAILED && blocked == null) {
      List<String> changers = donors.changers(recording, outcome);
      result = lane.alone(() -> passAfterOneOf(changers)).orElse(result);
    }
    confirmations.learn(first, result.judgement());
    return result.unstable() || result.borrowed()
        ? result.after(result.unstable() ? settled : first)
        : result;
  }

  /**
   * A cache may hold a value from earlier or later in the traffic than this recording. What evicted
   * or replaced that value when it was recorded does so again.
   */
  private Optional<Result> passAfterOneOf(List<String> changers) {
    for (String changer : changers) {
      warmWith(changer);
      lent.clear();
      sought.clear();
      Outcome outcome = settle(strictAttempt());
      Judgement judgement = Judge.judge(recording, outcome);
      if (judgement.verdict() == Verdict.PASSED && isFinal(judgement, outcome)) {
        return Optional.of(result(judgement, outcome, true));
      }
    }
    return Optional.empty();
  }

  private void warmWith(String id) {
    donors
        .load(id)
        .ifPresent(
            found -> new Trial(found, lane, donors, confirmations, untold, depth + 1).warm());
  }

  private Result decideAlone(Outcome before) {
    Outcome outcome = seen(lane.replayAlone(recording, lent));
    if (hasBorrowed(outcome)) {
      borrowed = true;
      outcome = seen(lane.replayAlone(recording, List.of()));
    }
    // Strictness alone leaves a read unmatched whose arguments are equal in another spelling.
    boolean respelled =
        !unmatchedReads(before).isEmpty() && !reads(outcome, Match.CHANGED).isEmpty();
    return result(Judge.judge(recording, outcome), outcome, !respelled);
  }

  /** Returns whether an attempt that is not strict might get further. */
  private boolean hasCloseAnswer(Outcome outcome) {
    return unmatchedReads(outcome).stream()
        .anyMatch(
            read ->
                recording.calls().stream().anyMatch(c -> c.operation().equals(read.operation())));
  }

  private static boolean isFinal(Judgement judgement, Outcome outcome) {
    return isBlocked(outcome)
        || (judgement.verdict() != Verdict.FAILED
            && unmatchedReads(outcome).isEmpty()
            && !hasBorrowed(outcome));
  }

  /**
   * Retries for as long as there is a new way to get past an unmatched read. What an attempt
   * borrowed is then taken away again: a cache needs it once, and an added query every time.
   */
  private Outcome settle(Outcome first) {
    Outcome outcome = first;
    for (int retry = 0; retry < MAX_RETRIES && blocked == null; retry++) {
      List<Call> unmatched = unmatchedReads(outcome);
      if (unmatched.isEmpty() && hasBorrowed(outcome)) {
        borrowed = true;
        reads(outcome, Match.BORROWED).forEach(read -> sought.add(Read.of(read)));
        lent.clear();
      } else if (unmatched.isEmpty() || !(borrow(unmatched) || warmUp(unmatched))) {
        break;
      }
      outcome = strictAttempt();
    }
    return outcome;
  }

  private boolean borrow(List<Call> unmatched) {
    int before = lent.size();
    for (Call read : unmatched) {
      Read wanted = Read.of(read);
      if (sought.add(wanted) && lent.stream().map(Read::of).noneMatch(wanted::equals)) {
        lent.addAll(donors.lend(wanted, recording.id()));
      }
    }
    return lent.size() > before;
  }

  private boolean warmUp(List<Call> unmatched) {
    if (depth == MAX_DEPTH || warmedWith.size() == MAX_WARM_UPS) {
      return false;
    }
    for (Call read : unmatched) {
      for (String writer : donors.writers(read, recording.id())) {
        if (warmedWith.add(writer)) {
          warmWith(writer);
          return true;
        }
      }
    }
    return false;
  }

  private Outcome strictAttempt() {
    return seen(lane.replay(recording, lent, true));
  }

  private Outcome seen(Outcome outcome) {
    if (outcome.calls().stream().anyMatch(call -> call.effect() == Effect.START_UP)) {
      initialising.add(outcome);
    }
    if (blocked == null && isBlocked(outcome)) {
      blocked = outcome;
    }
    return outcome;
  }

  /** A block that follows an unmatched read may be an alarm that only a cold cache has raised. */
  private static boolean isBlocked(Outcome outcome) {
    return outcome.calls().stream()
        .takeWhile(call -> call.match() != Match.UNMATCHED || call.effect() != Effect.READ)
        .anyMatch(call -> call.match() == Match.BLOCKED);
  }

  private Result result(Judgement judgement, Outcome outcome, boolean afterFailing) {
    boolean passed = judgement.verdict() == Verdict.PASSED;
    return new Result(
        recording.id(), judgement, outcome, passed && afterFailing, passed && borrowed);
  }

  private static List<Call> unmatchedReads(Outcome outcome) {
    return reads(outcome, Match.UNMATCHED);
  }

  private static boolean hasBorrowed(Outcome outcome) {
    return !reads(outcome, Match.BORROWED).isEmpty();
  }

  private static List<Call> reads(Outcome outcome, Match match) {
    return outcome.calls().stream()
        .filter(call -> call.match() == match && call.effect() == Effect.READ)
        .toList();
  }
}
