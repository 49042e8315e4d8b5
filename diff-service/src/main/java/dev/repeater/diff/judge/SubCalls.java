package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.diff.compare.Comparison;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Payloads;
import dev.repeater.payload.SqlStatement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Sets the replayed sub-calls against the recorded ones. */
final class SubCalls {
  private static final int MAX_DEVIATIONS = 50;

  private final List<Call> recorded;
  private final List<Call> replayed;
  private final BitSet unused = new BitSet();
  private final List<Deviation> deviations = new ArrayList<>();
  private final WriteOrder order;
  private final long[] uses;
  private int borrowed;
  private int allowed;

  SubCalls(List<Call> recorded, List<Call> replayed) {
    this.recorded = recorded;
    this.replayed = replayed;
    uses = new long[recorded.size()];
    for (int i = 0; i < recorded.size(); i++) {
      unused.set(i, isJudged(recorded.get(i)));
    }
    for (Call call : replayed) {
      if (isAnsweredByRecording(call)) {
        if (call.matched() < 0 || call.matched() >= recorded.size()) {
          throw new FormatException("the outcome names a call that is not in the recording");
        }
        unused.clear(call.matched());
        uses[call.matched()] += call.times();
      }
    }
    int reached = Call.NONE;
    for (int i = 0; i < replayed.size() && deviations.size() < MAX_DEVIATIONS; i++) {
      Call call = replayed.get(i);
      if (isJudged(call)) {
        compare(call, i, reached);
        reached = Math.max(reached, call.matched());
      }
    }
    insertMissingWrites();
    order = new WriteOrder(recorded, replayed);
    if (deviations.stream().allMatch(each -> Causes.endsTransaction(each, recorded, replayed))) {
      order.deviation().ifPresent(moved -> deviations.add(0, moved));
    }
  }

  static boolean isJudged(Call call) {
    return call.effect() != Effect.HOUSEKEEPING && call.effect() != Effect.START_UP;
  }

  static boolean isAnsweredByRecording(Call call) {
    return call.match() == Match.EXACT || call.match() == Match.CHANGED;
  }

  /** In the order that they happened. */
  List<Deviation> deviations() {
    return deviations;
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    long reads = IntStream.range(0, uses.length).mapToLong(this::readsLeft).sum();
    if (reads > 0) {
      notes.add("Recorded reads that the replay did not make: " + reads + ".");
    }
    if (borrowed > 0) {
      notes.add("Reads answered from another recording: " + borrowed + ".");
    }
    if (allowed > 0) {
      notes.add("Calls that really went to an allowed host: " + allowed + ".");
    }
    if (order.changed() && deviations.isEmpty()) {
      notes.add("The writes came in another order, within the same transactions.");
    }
    return notes;
  }

  /** One recorded read may stand for several, of which the replay made only some. */
  private long readsLeft(int position) {
    Call call = recorded.get(position);
    boolean taken = uses[position] == 0 && !unused.get(position);
    return call.effect() != Effect.READ || taken ? 0 : Math.max(0, call.times() - uses[position]);
  }

  private void compare(Call call, int position, int reached) {
    if (call.match() == Match.BLOCKED) {
      deviations.add(Deviation.ofCall(Kind.BLOCKED_CALL, Call.NONE, position));
      return;
    }
    if (call.match() == Match.ALLOWED) {
      allowed++;
      // Two addresses of the recorded environment may be one address here.
      unused.andNot(Unplugged.madeBy(call, recorded, replayed));
      return;
    }
    if (isAnsweredByRecording(call)) {
      if (call.match() == Match.CHANGED) {
        compareArguments(call.matched(), position);
      }
      return;
    }
    int same = take(0, other -> isLike(other, call) && other.operation().equals(call.operation()));
    boolean changed = same != Call.NONE && compareArguments(same, position);
    if (call.match() == Match.BORROWED) {
      borrowed++;
    } else if (!changed) {
      int former = same == Call.NONE ? takeFormerText(call, reached) : Call.NONE;
      Kind kind = former == Call.NONE ? Kind.UNMATCHED_CALL : Kind.CHANGED_STATEMENT;
      deviations.add(Deviation.ofCall(kind, former, position));
    }
  }

  private boolean compareArguments(int recordedCall, int replayedCall) {
    Value before = Payloads.request(recorded.get(recordedCall));
    Value after = Payloads.request(replayed.get(replayedCall));
    List<Change> changes = Comparison.of(before, after);
    for (List<Change> related : Relations.split(changes)) {
      deviations.add(
          new Deviation(
              Kind.CHANGED_ARGUMENTS, recordedCall, replayedCall, before, after, related));
    }
    return !changes.isEmpty();
  }

  /**
   * Finds what an unmatched call was before it was edited: the call with its label or, where there
   * are no labels, the one that was due next if it has the same verb and table.
   */
  private int takeFormerText(Call call, int reached) {
    if (call.label() != null) {
      return take(0, other -> isLike(other, call) && Objects.equals(other.label(), call.label()));
    }
    int due = unused.nextSetBit(reached + 1);
    if (due < 0 || !Payloads.isSql(call) || !isLike(recorded.get(due), call)) {
      return Call.NONE;
    }
    String subject = SqlStatement.of(recorded.get(due).operation()).subject();
    return subject.equals(SqlStatement.of(call.operation()).subject())
        ? take(due, any -> true)
        : Call.NONE;
  }

  private static boolean isLike(Call one, Call other) {
    return one.kind().equals(other.kind()) && one.effect().mayWrite() == other.effect().mayWrite();
  }

  private int take(int from, Predicate<Call> wanted) {
    for (int i = unused.nextSetBit(from); i >= 0; i = unused.nextSetBit(i + 1)) {
      if (wanted.test(recorded.get(i))) {
        unused.clear(i);
        return i;
      }
    }
    return Call.NONE;
  }

  /** A write went missing just before the first replayed call that was recorded after it. */
  private void insertMissingWrites() {
    int[] missing =
        unused.stream()
            .filter(i -> recorded.get(i).effect().mayWrite())
            .limit(MAX_DEVIATIONS)
            .toArray();
    int passedAt = 0;
    int slot = 0;
    for (int write : missing) {
      while (passedAt < replayed.size()
          && (!isJudged(replayed.get(passedAt)) || replayed.get(passedAt).matched() < write)) {
        passedAt++;
      }
      while (slot < deviations.size() && deviations.get(slot).replayedCall() < passedAt) {
        slot++;
      }
      deviations.add(slot++, Deviation.ofCall(Kind.MISSING_WRITE, write, Call.NONE));
    }
  }
}
