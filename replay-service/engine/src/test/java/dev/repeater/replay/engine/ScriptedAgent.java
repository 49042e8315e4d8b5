package dev.repeater.replay.engine;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.link.Attempt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs a build of the application against an attempt, matching in the real agent's tiers. */
class ScriptedAgent implements Target {
  /** An attempt, and how many were in flight with it, itself included, when it began. */
  record Seen(Attempt attempt, int inFlight) {}

  final Queue<Seen> seen = new ConcurrentLinkedQueue<>();
  private final AtomicInteger inFlight = new AtomicInteger();
  private final Workflows build;

  ScriptedAgent(Workflows build) {
    this.build = build;
  }

  List<String> replayedIds() {
    return seen.stream().map(each -> each.attempt().recording().id()).toList();
  }

  @Override
  public String name() {
    return "the scripted agent";
  }

  @Override
  public Optional<Outcome> replay(Attempt attempt, Duration patience) {
    seen.add(new Seen(attempt, inFlight.incrementAndGet()));
    Call entry = attempt.recording().entry();
    List<Call> calls = new ArrayList<>();
    String answer;
    try {
      answer =
          build.serve(
              entry.operation(),
              entry.request().tree().text(),
              (statement, argument) ->
                  answer(Tape.call(statement, argument).build(), attempt, calls));
    } catch (IllegalStateException unmatched) {
      answer = "error";
    } finally {
      inFlight.decrementAndGet();
    }
    Call served = entry.toBuilder().response(Tape.text(answer)).build();
    return Optional.of(new Outcome(attempt.id(), attempt.recording().id(), served, calls, null));
  }

  private static String answer(Call call, Attempt attempt, List<Call> calls) {
    List<Call> own = attempt.recording().calls();
    int exact = free(own, calls, other -> Read.of(other).equals(Read.of(call)));
    int close = free(own, calls, other -> other.operation().equals(call.operation()));
    Optional<Call> lent =
        attempt.lent().stream().filter(other -> Read.of(other).equals(Read.of(call))).findFirst();
    Call.Builder made = call.toBuilder();
    Call source;
    if (exact >= 0) {
      source = own.get(exact);
      made.match(Match.EXACT).matched(exact);
    } else if (lent.isPresent()) {
      source = lent.get();
      made.match(Match.BORROWED).lender(source.lender());
    } else if (close >= 0 && !(attempt.strictReads() && call.effect() == Effect.READ)) {
      source = own.get(close);
      made.match(Match.CHANGED).matched(close);
    } else {
      calls.add(made.match(Match.UNMATCHED).build());
      throw new IllegalStateException("unmatched");
    }
    calls.add(made.build());
    return source.response().tree().text();
  }

  private static int free(List<Call> own, List<Call> made, Predicate<Call> fits) {
    return IntStream.range(0, own.size())
        .filter(i -> fits.test(own.get(i)) && made.stream().noneMatch(call -> call.matched() == i))
        .findFirst()
        .orElse(Call.NONE);
  }
}
