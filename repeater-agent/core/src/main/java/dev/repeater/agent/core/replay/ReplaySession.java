package dev.repeater.agent.core.replay;

import dev.repeater.agent.core.guard.Initialisers;
import dev.repeater.agent.core.guard.Notes;
import dev.repeater.agent.core.session.CallSites;
import dev.repeater.agent.core.session.CapturedCall;
import dev.repeater.agent.core.session.OpenSession;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Region;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.link.Attempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One attempt inside the application. It shares no state with any other. */
final class ReplaySession extends OpenSession {
  /** Room for a build that answers with more than the largest recording did. */
  private static final long MAX_BYTES = 2L * RecordingFormat.MAX_BYTES;

  private final Attempt attempt;
  private final Consumer<Outcome> report;
  private final Matcher matcher;
  private final Map<CapturedCall, Matcher.Pairing> pairings =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private long used;

  ReplaySession(Sessions sessions, Attempt attempt, Consumer<Outcome> report) {
    this(sessions, attempt, attempt.recording().entry(), report);
  }

  private ReplaySession(Sessions sessions, Attempt attempt, Call entry, Consumer<Outcome> report) {
    super(
        sessions,
        entry.kind(),
        entry.request().codec(),
        entry.operation(),
        TimeUnit.MILLISECONDS.toNanos(attempt.timeoutMillis()));
    this.attempt = attempt;
    this.report = report;
    matcher = new Matcher(attempt.recording().calls(), attempt.lent(), attempt.strictReads());
  }

  @Override
  public Recording replayed() {
    return attempt.recording();
  }

  @Override
  public void trace(String traceId, @Nullable String parentCall) {}

  @Override
  protected void began(CapturedCall call) {}

  @Override
  protected void drew(Draw draw) {}

  @Override
  protected synchronized boolean reserve(int bytes) {
    used += bytes;
    if (used > MAX_BYTES) {
      drop("too-large");
    }
    return capturing();
  }

  @Override
  protected synchronized void refund(int bytes) {
    used -= bytes;
  }

  @Override
  protected @Nullable Call answer(CapturedCall call) {
    if (!capturing()) {
      // Work that outlives its attempt must still not reach the real dependency.
      return null;
    }
    Call asked = call.toBuilder().build();
    if (!matcher.awaits(asked) && Initialisers.running()) {
      call.belongsToStartUp();
    }
    Matcher.Pairing pairing = call.isStartUp() ? matcher.peek(asked) : matcher.match(asked);
    Call answer = pairing.answer();
    call.site(answer != null && pairing.isExact() ? answer.site() : CallSites.current());
    CapturedCall earlier = pairing.repeated(call);
    if (earlier == null || !call.foldInto(earlier)) {
      pairings.put(call, pairing);
    }
    return answer;
  }

  @Override
  protected void finished() {
    String dropped = dropped();
    Problem problem = firstProblem();
    Map<CapturedCall, Call> guarded = Notes.of(this).verdicts();
    if (dropped != null) {
      report.accept(
          new Outcome(
              attempt.id(),
              replayed().id(),
              null,
              new ArrayList<>(guarded.values()),
              problem != null
                  ? problem
                  : new Problem(
                      Problem.Kind.INCOMPLETE,
                      "the agent could not capture the replay: " + dropped)));
      return;
    }
    List<Call> calls = new ArrayList<>(calls().size());
    for (CapturedCall call : calls()) {
      Call verdict = guarded.remove(call);
      calls.add(verdict != null ? verdict : answered(call));
    }
    // A task that hangs loses its calls, but what was blocked in it is likely to be why it hangs.
    calls.addAll(guarded.values());
    report.accept(
        new Outcome(
            attempt.id(),
            replayed().id(),
            entryCall(),
            calls,
            problem != null ? problem : otherRegion()));
  }

  private Call answered(CapturedCall call) {
    Matcher.Pairing pairing = pairings.get(call);
    Call.Builder replayed = call.toBuilder().response(null).match(Match.UNMATCHED);
    if (call.isStartUp() && !call.effect().mayWrite()) {
      replayed.effect(Effect.HOUSEKEEPING);
    }
    return (pairing == null ? replayed : pairing.describe(replayed)).build();
  }

  private @Nullable Problem otherRegion() {
    String recorded = replayed().region();
    String here = Region.current();
    if (recorded == null || recorded.equals(here)) {
      return null;
    }
    return new Problem(
        Problem.Kind.OTHER_REGION,
        "it was recorded with "
            + recorded
            + ", and replayed with "
            + here
            + "; match them with -Duser.timezone, -Duser.language, -Duser.country and -Dfile.encoding");
  }

  static Outcome failure(Attempt attempt, Problem problem) {
    return new Outcome(
        attempt.id(), attempt.recording().id(), null, Collections.emptyList(), problem);
  }
}
