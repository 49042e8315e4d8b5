package org.example.agent;

import static dev.repeater.harness.RecordAndReplay.body;
import static dev.repeater.harness.RecordAndReplay.uri;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Replay;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TasksTest {
  private static RecordAndReplay app;

  @BeforeAll
  static void start() {
    app =
        new RecordAndReplay(
            Jvm.main(TasksApp.class), Jvm.main(TasksApp.class).flags("-Dslow=true"));
  }

  @AfterAll
  static void stop() {
    app.close();
  }

  @ParameterizedTest
  @CsvSource({
    "submitted, 2",
    "executedLambda, 1",
    "stages, 5",
    "scheduled, 1",
    "forkJoin, 7",
    "thread, 1",
    "rejected, 1",
    "afterTheResponse, 1",
    "thenPeriodicWorkOnTheSameThread, 1",
    "threadPerTask, 4",
    "crowd, 1",
    "delayed, 1",
    "timed, 1",
    "shutDownWithWorkQueued, 1"
  })
  void eachTaskGetsItsOwnAnswersAndDrawsBack(String scenario, int queries) {
    assertReplays(app.record("/" + scenario), queries);
  }

  @Test
  void aThreadThatOnlyAColdProcessStartsChangesNothing() {
    Recording cold = app.record("/usesAClassThatStartsAThread");

    assertReplays(app.record("/usesAClassThatStartsAThread"), 1);
    assertReplays(cold, 1);
  }

  @Test
  void periodicWorkThatAReplayStartsNeverReachesTheDatabase() {
    Outcome outcome = app.replay(app.record("/startsPeriodicWork"));

    assertThat(outcome.problem()).isNull();
    assertThat(outcome.calls()).isEmpty();
    Recording ticks = app.record("/ticks");
    assertThat(body(ticks.entry())).doesNotContain("refused");
    assertThat(body(app.replay(ticks).entry())).isEqualTo("refused;".repeat(4));
  }

  private static void assertReplays(Recording recording, int queries) {
    Outcome outcome = app.replay(recording);

    assertThat(recording.incomplete()).isNull();
    assertThat(recording.calls()).hasSize(queries);
    assertThat(outcome.problem()).isNull();
    assertThat(outcome.calls()).hasSize(queries).extracting(Call::match).containsOnly(Match.EXACT);
    assertThat(body(outcome.entry())).isEqualTo(body(recording.entry())).doesNotContain("refused");
  }

  @Test
  void aReplayNamesAnotherTimeZoneThanTheRecordedOne() {
    Recording here = app.record("/executedLambda");
    String elsewhere = here.region().replaceFirst("time zone [^,]+", "time zone Pacific/Chatham");

    Problem problem = app.replay(here.toBuilder().region(elsewhere).build()).problem();

    assertThat(problem.kind()).isEqualTo(Problem.Kind.OTHER_REGION);
    assertThat(problem.detail()).contains("Pacific/Chatham", here.region(), "-Duser.timezone");
  }

  @Test
  void aTaskKeepsItsIdentity() {
    assertThat(body(app.record("/identity").entry())).isEqualTo("true");
  }

  @Test
  void aCallNamesTheApplicationsCode() {
    assertThat(app.record("/thread").calls().get(0).site())
        .startsWith("org.example.agent.Scenarios.work(");
  }

  @Test
  void oneRecordingReplaysManyTimesAtOnce() {
    Recording recording = app.record("/submitted");

    List<CompletableFuture<Outcome>> outcomes =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> app.replay(recording), work -> new Thread(work).start()))
            .limit(4)
            .toList();

    assertThat(outcomes)
        .extracting(outcome -> body(outcome.join().entry()))
        .containsOnly(body(recording.entry()));
  }

  @Test
  void workPastTheDeadlineIsNeverJudgedAndNeverReachesTheDatabase() {
    Recording recording = app.record("/tooLate");
    Outcome outcome = app.replay(recording);

    assertThat(recording.incomplete()).contains("unfinished");
    assertThat(outcome.problem().kind()).isEqualTo(Problem.Kind.TIMED_OUT);
    Recording release = app.record("/release");
    assertThat(body(release.entry())).doesNotContain("refused");
    assertThat(body(app.replay(release).entry())).isEqualTo("refused;");
    // The queue lost this same Runnable then, and that must not cost it its task now.
    assertReplays(app.record("/sharedWork"), 1);
  }

  @Test
  void aRecordingAgentIgnoresAnOrderToReplay() {
    Recording recording = app.record("/executedLambda");
    app.recorderConsole()
        .send(new Replay(List.of(new Attempt("a", recording, List.of(), false, 1000))));
    Recording next = app.record("/executedLambda");

    assertThat(body(next.entry())).isNotEqualTo(body(recording.entry()));
    assertThat(app.recorderConsole().recordings())
        .filteredOn(one -> one.id().compareTo(recording.id()) > 0)
        .containsExactly(next);
  }

  private static byte[] get(Jvm jvm, String path) {
    return app.send(HttpRequest.newBuilder(uri(jvm, path))).body();
  }
}
