package dev.repeater.e2e.weaver;

import static dev.repeater.harness.RecordAndReplay.body;
import static java.time.temporal.ChronoUnit.MILLIS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.uuid.Generators;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Draw;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both builds also carry an ASM and a Netty that are far older than the agent's. */
class AmbientTest {
  private static final String ROLLS = "dev.repeater.e2e.dice.Rolls";
  private static RecordAndReplay builds;

  @BeforeAll
  static void start() {
    builds =
        new RecordAndReplay(
            DiceJvm.with(DiceJvm.jar("asm"), DiceJvm.jar("netty-all")),
            DiceJvm.with(DiceJvm.jar("asm"), DiceJvm.jar("netty-all")).flags("-Dchange=1"));
  }

  @AfterAll
  static void stop() {
    builds.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/Rolls/clocks",
        "/Rolls/randoms",
        "/Rolls/shuffles",
        "/Rolls/uuids",
        "/Rolls/tasks",
        "/Rolls/afterInitialiser",
        "/Flakes/ids",
        "/Walks/sets",
        "/Walks/maps",
        "/Walks/salted",
        "/Modern/draws"
      })
  void anotherJvmGivesTheRecordedAnswerWhetherEitherIsColdOrWarm(String path) {
    Recording cold = builds.record(path);
    Recording warm = builds.record(path);
    assertThat(body(cold.entry())).startsWith(path.endsWith("Initialiser") ? "" : "[");
    assertThat(body(cold.entry())).isNotEqualTo(body(warm.entry()));
    assertThat(replay(warm)).isEqualTo(body(warm.entry()));
    assertThat(replay(cold)).isEqualTo(body(cold.entry()));
  }

  @Test
  void datesComeFromTheRecordedInstant() {
    Value noon = Value.of(Duration.ofDays(10_957 + 45).plusHours(12).toNanos());
    Recording old =
        edit(
            builds.record("/Rolls/dates"),
            draw -> new Draw(draw.source(), draw.task(), draw.site(), noon));
    assertThat(replay(old)).isEqualTo("[2000-02-15, 2000-02, --02-15, 2000, 11002]");
  }

  @Test
  void recordingChangesNothingThatAShuffleDoes() {
    List<Integer> expected = new ArrayList<>(IntStream.range(0, 20).boxed().toList());
    Collections.shuffle(expected, new Random(7));
    assertThat(body(builds.record("/Rolls/seededShuffle").entry())).isEqualTo(expected.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"/Rolls/randoms", "/Rolls/shuffles", "/Rolls/clocks", "/Modern/draws"})
  void extraDrawsAgreeBetweenReplaysAndDifferBetweenRecordings(String path) {
    Recording first = builds.record(path).toBuilder().draws(List.of()).build();
    String answer = replay(first);
    Recording second = builds.record(path).toBuilder().draws(List.of()).build();
    assertThat(answer).startsWith("[").isEqualTo(replay(first)).isNotEqualTo(replay(second));
  }

  @Test
  void anExtraReadGetsTheLastTimeAndAtFirstTheRecordingsStart() {
    Recording recording = builds.record("/Rolls/clocks");
    assertThat(replay(recording.toBuilder().draws(List.of()).build()))
        .startsWith("[%1$d, %1$d, ".formatted(recording.startedAt().toEpochMilli()));
    Draw first = new Draw("clock", "", ROLLS + ".clocks", Value.of(7_000_000));
    assertThat(replay(recording.toBuilder().draws(List.of(first)).build())).startsWith("[7, 7, 7,");
  }

  @Test
  void aLoopThatWaitsOnTheClockEnds() {
    assertThat(replay(builds.record("/Rolls/waits"))).isEqualTo("done");
  }

  @Test
  void aDrawStaysInsideTheBoundsNowAskedFor() {
    assertThat(Integer.parseInt(replay(builds.record("/Rolls/bounded")))).isBetween(100, 109);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/Rolls/clocks", "/Rolls/randoms", "/Rolls/uuids"})
  void drawsFollowAMethodThatWasRenamed(String path) {
    Recording recording = builds.record(path);
    assertThat(replay(movedFrom(recording, ROLLS + ".oldName"))).isEqualTo(body(recording.entry()));
  }

  @Test
  void drawsOfAMethodThatStillDrawsAreNotTakenByAnother() {
    Recording recording = builds.record("/Rolls/randoms");
    assertThat(replay(movedFrom(recording, ROLLS + ".bounded")))
        .isNotEqualTo(body(recording.entry()));
  }

  @Test
  void aChangeToAParsedUuidShows() {
    UUID given = Generators.timeBasedGenerator().construct(1L << 56);
    Recording recording = builds.record("/Rolls/parsedUuid?" + given);
    assertThat(recording.draws()).extracting(Draw::source).containsExactly("clock");
    assertThat(UUID.fromString(replay(recording)).getLeastSignificantBits())
        .isEqualTo(given.getLeastSignificantBits() + 1);
  }

  @Test
  void aChangeToAFixedOrAnOffsetClockShows() {
    assertThat(replay(builds.record("/Rolls/fixedClock"))).isEqualTo("1970-01-01T00:00:01Z");
    Recording recording = builds.record("/Rolls/offsetClock");
    assertThat(Instant.parse(replay(recording)).truncatedTo(MILLIS))
        .isEqualTo(Instant.parse(body(recording.entry())).plusSeconds(3600).truncatedTo(MILLIS));
  }

  @Test
  void aChangeOfADefinedOrderShows() {
    assertThat(replay(builds.record("/Walks/sorted"))).isEqualTo("item 19");
  }

  @Test
  void aSetThatIsChangedDuringAReorderedWalkStillThrows() {
    assertThat(replay(builds.record("/Walks/changedOnTheWay"))).isEqualTo("refused");
  }

  @Test
  void aGetterThatIsNamedLikeAGeneratorStillRuns() {
    assertThat(replay(builds.record("/Flakes/getter"))).isEqualTo("1");
  }

  @Test
  void theContainerDrawsNothingAndSitesNameTheMethodThatHoldsALambda() {
    assertThat(builds.record("/Rolls/tasks").draws())
        .extracting(Draw::site)
        .containsOnly(ROLLS + ".tasks", ROLLS + ".<clinit>");
  }

  @Test
  void theJvmPrintsNoWarningAndThePluginIsActive() {
    replay(builds.record("/Rolls/clocks"));
    assertThat(builds.recorder().output() + builds.replayer().output())
        .doesNotContain("VM warning", "WARNING: A ", "WARNING: An ", "threw");
    builds.recorderConsole().awaitHeartbeat(beat -> "active".equals(beat.plugins().get("ambient")));
  }

  private static Recording movedFrom(Recording recording, String site) {
    return edit(
        recording,
        draw ->
            draw.site().startsWith(ROLLS)
                ? new Draw(draw.source(), draw.task(), site, draw.value())
                : draw);
  }

  private static Recording edit(Recording recording, UnaryOperator<Draw> change) {
    return recording.toBuilder().draws(recording.draws().stream().map(change).toList()).build();
  }

  private static String replay(Recording recording) {
    Outcome outcome = builds.replay(recording);
    assertThat(outcome.problem()).isNull();
    return body(outcome.entry());
  }
}
