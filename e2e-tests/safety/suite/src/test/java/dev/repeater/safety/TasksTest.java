package dev.repeater.safety;

import static dev.repeater.harness.RecordAndReplay.body;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Replay;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

class TasksTest {
  /** Each scenario, and how many queries its tasks make. */
  private static final List<Map.Entry<String, Integer>> SCENARIOS =
      List.of(
          entry("submitted", 2),
          entry("executed", 1),
          entry("stages", 5),
          entry("async", 2),
          entry("answeredLater", 2),
          entry("scheduled", 1),
          entry("delayed", 1),
          entry("timed", 1),
          entry("forkJoin", 7),
          entry("thread", 1),
          entry("threadPerTask", 4),
          entry("crowd", 1),
          entry("tomcat", 2),
          entry("jetty", 2),
          entry("netty", 2),
          entry("rejected", 1),
          entry("shutDownWithWorkQueued", 1),
          entry("borrow", 1));

  private static final Executor APART = work -> new Thread(work).start();

  @OnPlatforms
  void eachTaskGetsItsOwnAnswersAndDrawsBack(Platform platform) {
    assertAllReplay(platform.recorder(), platform.replayer());
  }

  @OnPlatforms
  void noContextIsLeftOnAPooledThread(Platform platform) {
    assertReplays(platform.replayer(), platform.record("/tasks/thenOtherWorkOnTheSameThread"), 1);
  }

  @OnPlatforms
  void aTaskCanBeCastToItsOwnType(Platform platform) {
    assertThat(platform.passes("/tasks/cast")).isEqualTo("its own type");
  }

  /** One test, since each of its parts would otherwise start a JVM. */
  @OnPlatforms
  void otherCoresVirtualThreadsAndMillionsOfTasksChangeNothing(Platform platform) {
    String virtual = "-Dspring.threads.virtual.enabled=true";
    try (App large =
        platform
            .launch()
            .agent("sample=all")
            .flags("-XX:ActiveProcessorCount=9", virtual)
            .start()) {
      Recording draws = large.record("/tasks/parallelDraws");
      assertThat(platform.passes(draws).split(" ")).hasSize(200).doesNotHaveDuplicates();

      if (platform.version() >= 21) {
        try (App replayer =
            platform.launch().agent("mode=replay").newBuild().flags(virtual).start()) {
          assertThat(large.get("/tasks/threadKind")).isEqualTo("VirtualThread");
          assertAllReplay(large, replayer);
        }
      }

      assertThat(Long.parseLong(large.get("/tasks/flood"))).isLessThan(8 << 20);
    }
  }

  @OnPlatforms
  void aWriteThatRunsAfterTheResponseIsRecordedMockedAndCompared(Platform platform) {
    for (String way : List.of("/tasks/writeOnPool", "/tasks/writeByQueue")) {
      Recording same = platform.record(way + "?text=same");

      assertThat(queries(same.calls())).extracting(Call::effect).containsExactly(Effect.WRITE);
      platform.passes(same);
      assertThat(platform.judge(platform.record(way + "?text=changed")).verdict())
          .isEqualTo(Verdict.FAILED);
    }
    assertThat(platform.recorder().query("SELECT text FROM errand")).contains("same", "changed");
    assertThat(platform.replayer().query("SELECT text FROM errand")).isEmpty();
  }

  @OnPlatforms
  void aBatchOfManyCallsItemsIsBackgroundWorkAndIsBlocked(Platform platform) {
    long before = blockedErrands(platform.replayer().console().awaitHeartbeat(Heartbeat::ready));

    platform.passes("/tasks/writeInBatch?text=batched");

    platform.replayer().console().awaitHeartbeat(status -> blockedErrands(status) > before);
    await()
        .atMost(Jvm.PATIENCE)
        .until(() -> platform.recorder().query("SELECT text FROM errand").contains("batched"));
    assertThat(platform.replayer().query("SELECT text FROM errand")).isEmpty();
  }

  @OnPlatforms
  void periodicWorkThatAReplayStartsNeverReachesTheDatabase(Platform platform) {
    platform.passes("/tasks/startPeriodicWork");
    Recording ticks = platform.record("/tasks/ticks");

    assertThat(body(ticks.entry())).isEqualTo("written;".repeat(4));
    assertThat(body(platform.replay(ticks).entry())).isEqualTo("refused;".repeat(4));
  }

  @OnPlatforms
  void aThreadThatOnlyAColdProcessStartsChangesNothing(Platform platform) {
    Recording cold = platform.record("/tasks/useAClassThatStartsAThread");

    assertReplays(platform.replayer(), platform.record("/tasks/useAClassThatStartsAThread"), 1);
    assertReplays(platform.replayer(), cold, 1);
  }

  @OnPlatforms
  void anotherCallersWorkThatRunsOnTheRequestsThreadIsNotRecorded(Platform platform) {
    assertReplays(platform.replayer(), platform.record("/tasks/amongStrangers"), 1);
  }

  /** One test, so that the deadline is waited for once. */
  @OnPlatforms
  void atTheDeadlineAnIdleServiceIsLeftOutAndUnfinishedWorkIsUnjudgedAndBlocked(Platform platform) {
    CompletableFuture<Void> service =
        CompletableFuture.runAsync(
            () ->
                assertReplays(
                    platform.replayer(), platform.record("/tasks/startAnEndlessThread"), 1),
            APART);
    Recording recording = platform.record("/tasks/tooLate");
    Outcome outcome = platform.replay(recording);
    Recording release = platform.record("/tasks/release");

    service.join();
    assertThat(recording.incomplete()).contains("unfinished");
    assertThat(outcome.problem().kind()).isEqualTo(Problem.Kind.TIMED_OUT);
    assertThat(body(release.entry())).isEqualTo("written;");
    assertThat(body(platform.replay(release).entry())).isEqualTo("refused;");
    assertThat(platform.replayer().query("SELECT text FROM errand")).isEmpty();
    // The queue lost this same Runnable then, and that must not cost it its task now.
    assertReplays(platform.replayer(), platform.record("/tasks/sharedWork"), 1);
  }

  @OnPlatforms
  void oneRecordingReplaysManyTimesAtOnce(Platform platform) {
    Recording recording = platform.record("/tasks/submitted");

    List<CompletableFuture<Outcome>> outcomes =
        Stream.generate(
                () -> CompletableFuture.supplyAsync(() -> platform.replay(recording), APART))
            .limit(4)
            .toList();

    assertThat(outcomes)
        .extracting(outcome -> body(outcome.join().entry()))
        .containsOnly(body(recording.entry()));
  }

  @OnPlatforms
  void aTasksCallNamesTheApplicationsCode(Platform platform) {
    assertThat(queries(platform.record("/tasks/thread").calls()).get(0).site())
        .startsWith("org.example.safety.tasks.Work.read(");
  }

  @OnPlatforms
  void aReplayNamesAnotherTimeZoneThanTheRecordedOne(Platform platform) {
    Recording here = platform.record("/tasks/executed");
    String elsewhere = here.region().replaceFirst("time zone [^,]+", "time zone Pacific/Chatham");

    Problem problem = platform.replay(here.toBuilder().region(elsewhere).build()).problem();

    assertThat(problem.kind()).isEqualTo(Problem.Kind.OTHER_REGION);
    assertThat(problem.detail()).contains("Pacific/Chatham", here.region(), "-Duser.timezone");
  }

  @OnPlatforms
  void aRecordingAgentIgnoresAnOrderToReplay(Platform platform) {
    TestConsole console = platform.recorder().console();
    Recording recording = platform.record("/tasks/executed");

    console.send(new Replay(List.of(new Attempt("a", recording, List.of(), false, 1000))));
    Recording next = platform.record("/tasks/executed");

    assertThat(body(next.entry())).isNotEqualTo(body(recording.entry()));
    assertThat(console.recordings())
        .filteredOn(one -> one.id().compareTo(recording.id()) > 0)
        .containsExactly(next);
  }

  private static void assertAllReplay(App recorder, App replayer) {
    for (Map.Entry<String, Integer> scenario : SCENARIOS) {
      assertReplays(replayer, recorder.record("/tasks/" + scenario.getKey()), scenario.getValue());
    }
  }

  private static void assertReplays(App replayer, Recording recording, int queries) {
    String name = recording.entry().operation();
    assertThat(recording.incomplete()).as(name).isNull();
    Outcome outcome = replayer.replay(recording);
    var judgement = Judge.judge(recording, outcome);

    assertThat(queries(recording.calls())).as(name).hasSize(queries);
    assertThat(judgement.verdict()).as("%s: %s", name, judgement).isEqualTo(Verdict.PASSED);
    assertThat(queries(outcome.calls()))
        .as(name)
        .hasSize(queries)
        .extracting(Call::match)
        .containsOnly(Match.EXACT);
    assertThat(body(outcome.entry())).as(name).doesNotContain("refused");
  }

  private static List<Call> queries(List<Call> calls) {
    return calls.stream().filter(call -> call.effect() != Effect.HOUSEKEEPING).toList();
  }

  private static long blockedErrands(Heartbeat status) {
    return status.reached().stream()
        .filter(
            reach ->
                reach.reason() == Reach.Reason.BLOCKED && reach.target().equals("INSERT errand"))
        .mapToLong(Reach::count)
        .sum();
  }
}
