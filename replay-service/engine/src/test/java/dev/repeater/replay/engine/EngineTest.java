package dev.repeater.replay.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.link.Attempt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
  private static final int WINDOW = 4;
  private static final String AUDIT = "select * from audit where name = ?";

  private final Tape tape = new Tape();
  private final List<Result> results = Collections.synchronizedList(new ArrayList<>());
  private final ScriptedAgent unchanged = new ScriptedAgent(new Workflows());

  @Test
  void anUnchangedBuildTakesOneStrictAttemptEachAndNoIndex() {
    List<String> ids = tape.record("audit", "a", 200);
    run(ids, unchanged);
    assertAllPassed(ids);
    assertThat(unchanged.seen)
        .hasSize(200)
        .allMatch(seen -> seen.attempt().strictReads() && seen.inFlight() <= WINDOW);
    assertThat(tape.indexed).hasValue(0);
  }

  @Test
  void aBlockedCallIsNeverRetriedIntoAPass() {
    AtomicInteger attempts = new AtomicInteger();
    Call blocked =
        Call.builder("socket", "pay.test:443", Tape.text("")).match(Match.BLOCKED).build();
    run(
        tape.record("audit", "a", 1),
        agent(
            attempt -> {
              Outcome clean = unchanged.replay(attempt, Duration.ZERO).orElseThrow();
              List<Call> calls = new ArrayList<>(clean.calls());
              if (attempts.incrementAndGet() == 1) {
                calls.add(blocked);
              }
              return Optional.of(
                  new Outcome(attempt.id(), clean.recordingId(), clean.entry(), calls, null));
            }));
    assertThat(results.get(0).judgement().causes())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.BLOCKED_CALL);
    assertThat(attempts).hasValue(1);
  }

  @Test
  void whatAnInitialiserDidInAWarmUpIsStillTold() {
    String warmUp = tape.recordFirst("deploy", "invoice");
    Call.Builder call =
        Call.builder("socket", "conf.test:80", Tape.text("")).effect(Effect.START_UP);
    List<Call> initialiser =
        List.of(call.match(Match.ALLOWED).build(), call.match(Match.BLOCKED).build());
    run(
        tape.record("audit", "a", 3),
        agent(
            attempt -> {
              Outcome clean = unchanged.replay(attempt, Duration.ZERO).orElseThrow();
              return Optional.of(
                  clean.recordingId().equals(warmUp)
                      ? new Outcome(attempt.id(), warmUp, clean.entry(), initialiser, null)
                      : clean);
            }));
    assertThat(causes()).extracting(Finding::kind).containsExactly(Finding.Kind.NO_PLUGIN);
    assertThat(results)
        .flatExtracting(result -> result.judgement().notes())
        .containsExactly("An initialiser really reached conf.test:80.");
  }

  @Test
  void theWindowIsFilled() {
    CompletableFuture<Void> full = new CompletableFuture<Void>().orTimeout(1, TimeUnit.MINUTES);
    AtomicInteger arrived = new AtomicInteger();
    List<String> ids = tape.record("audit", "a", 20);
    run(
        ids,
        agent(
            attempt -> {
              if (arrived.incrementAndGet() == WINDOW) {
                full.complete(null);
              }
              full.join();
              return unchanged.replay(attempt, Duration.ZERO);
            }));
    assertAllPassed(ids);
  }

  @Test
  void firstRecordingsGoFirstOnEveryAgentAndCountOnlyIfSelected() {
    String warmUp = tape.recordFirst("deploy", "invoice");
    List<String> ids = new ArrayList<>(tape.record("start", "invoice", 10));
    String selected = tape.recordFirst("deploy", "refund");
    ids.add(selected);
    ids.addAll(tape.record("start", "refund", 10));
    String tooLate = tape.recordFirst("audit", "a");
    ScriptedAgent second = new ScriptedAgent(new Workflows());
    run(ids, unchanged, second);
    assertAllPassed(ids);
    assertThat(unchanged.replayedIds()).startsWith(warmUp, selected).doesNotContain(tooLate);
    assertThat(second.replayedIds()).startsWith(warmUp, selected);
    assertThat(results).noneMatch(Result::borrowed);
  }

  @Test
  void aColdCacheBorrowsOnceFromTheRecordingThatFilledIt() {
    String lender = tape.record("start", "invoice");
    List<String> ids = List.of(tape.record("start", "invoice"));
    run(ids, unchanged);
    assertAllPassed(ids);
    assertThat(results.get(0).borrowed()).isTrue();
    assertThat(unchanged.seen)
        .extracting(seen -> seen.attempt().lent().size())
        .containsExactly(0, 2, 0);
    assertThat(unchanged.seen)
        .flatExtracting(seen -> seen.attempt().lent())
        .allMatch(c -> lender.equals(c.lender()));
  }

  @Test
  void aCacheThatWasFilledWithoutAReadIsWarmedByTheEarliestWriter() {
    tape.record("deploy", "refund");
    String deployment = tape.record("deploy", "invoice");
    tape.record("start", "invoice", 20);
    String id = tape.record("start", "invoice");
    run(List.of(id), unchanged);
    assertAllPassed(List.of(id));
    assertThat(unchanged.replayedIds()).containsExactly(id, deployment, id);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aRandomQuarterPassesOnAColdProcess(int seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 400; i++) {
      tape.record(random.nextInt(5) == 0 ? "deploy" : "start", "flow-" + random.nextInt(40));
    }
    List<String> ids =
        tape.recordings.keySet().stream().filter(id -> random.nextInt(4) == 0).toList();
    run(ids, unchanged);
    assertAllPassed(ids);
    assertThat(tape.indexed).hasValue(1);
    assertThat(unchanged.seen).allMatch(seen -> seen.attempt().strictReads());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aCachedValueOfAnotherTimeIsEvictedByTheRecordingThatChangedIt(int missOrHit) {
    List<String> ids = List.of(tape.record("start", "invoice", 2).get(missOrHit));
    String retirement = tape.record("retire", "invoice");
    Workflows later = new Workflows();
    later.cache.put("invoice", "a later model");
    ScriptedAgent agent = new ScriptedAgent(later);

    run(ids, agent);

    assertThat(causes()).isEmpty();
    assertThat(results).singleElement().matches(Result::unstable);
    assertThat(agent.replayedIds()).contains(retirement);
  }

  @Test
  void aBuildThatNoLongerEvictsStillFails() {
    tape.recordFirst("start", "invoice");
    tape.recordFirst("retire", "invoice");
    Workflows forgetful =
        new Workflows() {
          @Override
          String serve(String endpoint, String name, Database database) {
            String answer = super.serve(endpoint, name, database);
            cache.put(name, "an outdated model");
            return answer;
          }
        };

    run(tape.record("start", "invoice", 1), new ScriptedAgent(forgetful));

    assertThat(results).singleElement().matches(r -> r.judgement().verdict() == Verdict.FAILED);
  }

  @Test
  void anAddedQueryFailsEvenIfAnotherRecordingCanLendIt() {
    tape.record("audit", "invoice");
    tape.recordFirst("deploy", "invoice");
    run(tape.record("start", "invoice", 1), new ScriptedAgent(new Auditing()));
    assertThat(causes()).extracting(Finding::title).containsExactly("Unmatched call: " + AUDIT);
    assertThat(results.get(0).borrowed()).isFalse();
  }

  @Test
  void aReadWithAnotherArgumentIsExplainedByALooseAttemptAlone() {
    tape.record("audit", "A");
    ScriptedAgent shouting =
        new ScriptedAgent(
            new Workflows() {
              @Override
              String serve(String endpoint, String name, Database database) {
                return super.serve(endpoint, name.replace('a', 'A'), database);
              }
            });
    run(tape.record("audit", "a", 50), shouting);
    assertThat(causes())
        .hasSize(50)
        .allMatch(c -> c.title().equals("Changed params.name in " + AUDIT));
    assertThat(results).allMatch(result -> result.judgement().findings().size() == 1);
    assertThat(shouting.seen.stream().filter(seen -> !seen.attempt().strictReads()).limit(3))
        .allMatch(seen -> seen.inFlight() == 1);
  }

  @Test
  void thousandsOfFailuresOfOneCauseAreNotEachGivenEveryChance() {
    tape.recordFirst("deploy", "invoice");
    ScriptedAgent agent = new ScriptedAgent(new Auditing());
    run(tape.record("start", "invoice", 2000), agent);
    assertThat(causes()).hasSize(2000).extracting(Finding::key).containsOnly(causes().get(0).key());
    assertThat(agent.seen).hasSizeLessThan(2000 + 200);
  }

  @Test
  void aFailureThatPassesWhenRepeatedIsUnstable() {
    AtomicInteger served = new AtomicInteger();
    Workflows flaky =
        new Workflows() {
          @Override
          String serve(String endpoint, String name, Database database) {
            return super.serve(endpoint, name, database)
                + (served.getAndIncrement() == 0 ? "!" : "");
          }
        };
    run(tape.record("audit", "a", 1), new ScriptedAgent(flaky));
    assertThat(results)
        .singleElement()
        .matches(r -> r.unstable() && r.judgement().verdict() == Verdict.PASSED);
    assertThat(results.get(0).judgement().notes().get(0))
        .startsWith("An earlier attempt failed. Changed");
  }

  @Test
  void aDeletedRecordingIsUnjudged() {
    List<String> ids = tape.record("audit", "a", 2);
    tape.recordings.remove(ids.get(0));
    run(ids, unchanged);
    assertThat(results).hasSize(2);
    assertThat(causes())
        .extracting(Finding::title)
        .containsExactly("The recording was deleted during the run");
  }

  @Test
  void aSilentAgentEndsTheRun() {
    assertAborted(attempt -> Optional.empty(), "stopped answering");
  }

  @Test
  void aHungApplicationEndsTheRun() {
    Problem late = new Problem(Problem.Kind.TIMED_OUT, "late");
    assertAborted(
        attempt ->
            Optional.of(new Outcome(attempt.id(), attempt.recording().id(), null, List.of(), late)),
        "hangs");
  }

  @Test
  void aLostAgentEndsTheRunWithItsOwnReason() {
    assertAborted(
        attempt -> {
          throw new RunAborted("it left");
        },
        "it left");
  }

  private void assertAborted(Function<Attempt, Optional<Outcome>> agent, String reason) {
    assertThatThrownBy(() -> run(tape.record("audit", "a", 500), agent(agent)))
        .isInstanceOf(RunAborted.class)
        .hasMessageContaining(reason);
    assertThat(results)
        .hasSizeLessThan(50)
        .allMatch(r -> r.judgement().verdict() == Verdict.UNJUDGED);
  }

  private void assertAllPassed(List<String> ids) {
    assertThat(results).extracting(Result::recordingId).containsExactlyInAnyOrderElementsOf(ids);
    assertThat(causes()).isEmpty();
    assertThat(results).noneMatch(Result::unstable);
  }

  private List<Finding> causes() {
    return results.stream().flatMap(result -> result.judgement().causes().stream()).toList();
  }

  private void run(List<String> ids, Target... targets) {
    Plan plan = new Plan(ids, Set.of("one"), WINDOW, Duration.ofSeconds(1));
    Engine.run(plan, tape, List.of(targets), results::add);
  }

  private static Target agent(Function<Attempt, Optional<Outcome>> script) {
    return new ScriptedAgent(new Workflows()) {
      @Override
      public Optional<Outcome> replay(Attempt attempt, Duration patience) {
        return script.apply(attempt);
      }
    };
  }

  private static final class Auditing extends Workflows {
    @Override
    String start(String name, Database database) {
      database.run(AUDIT, name);
      return super.start(name, database);
    }
  }
}
