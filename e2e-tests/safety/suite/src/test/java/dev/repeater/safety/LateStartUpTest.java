package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Verdict;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Reach;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class LateStartUpTest {
  @OnPlatforms
  void aClassMayBeInitialisedOnEitherSideAlone(Platform platform) {
    initialisesOnEitherSide(platform, "class");
  }

  @OnPlatforms
  void aLazySingletonMayBeCreatedOnEitherSideAlone(Platform platform) {
    initialisesOnEitherSide(platform, "bean");
  }

  @OnPlatforms
  void anInitialiserGetsProductionsDataIfTheRecordingHasIt(Platform platform) {
    assertThat(platform.passes("/lazy/recorded")).isEqualTo("seed");
    assertThat(platform.replayer().query("SELECT name FROM lazy_start")).isEmpty();
  }

  @OnPlatforms
  void otherwiseItsReadIsRealAndListed(Platform platform) {
    platform.record("/lazy/unrecorded");
    Recording warm = platform.record("/lazy/unrecorded");

    assertThat(warm.calls()).isEmpty();
    assertThat(platform.passes(warm)).isEqualTo("teapot");
    platform
        .replayer()
        .console()
        .awaitHeartbeat(
            beat ->
                beat.reached().stream()
                    .anyMatch(
                        reach ->
                            reach.reason() == Reach.Reason.START_UP
                                && reach.target().equals("SELECT item")));
  }

  @OnPlatforms
  void aFileThatAnInitialiserOpensServesLaterAttempts(Platform platform, @TempDir Path dir) {
    Recording cold = platform.record("/lazy/journal?dir=" + dir);
    Recording warm = platform.record("/lazy/journal?dir=" + dir);
    Recording changed = platform.record("/lazy/journal?dir=" + dir.resolve("changed"));

    platform.passes(warm);
    platform.passes(cold);
    assertThat(platform.judge(changed).verdict()).isEqualTo(Verdict.FAILED);
    assertThat(dir.resolve("journal/entries.txt")).hasContent("xxx");
  }

  private static void initialisesOnEitherSide(Platform platform, String name) {
    Recording cold = platform.record("/lazy/" + name);
    Recording warm = platform.record("/lazy/" + name);

    assertThat(cold.incomplete()).isNull();
    assertThat(platform.passes(warm)).startsWith("kettle kettle ");
    assertThat(platform.passes(cold)).startsWith("kettle kettle ");
    platform.replayer().jvm().awaitOutput(name + " refreshed cup");
    assertThat(platform.recorder().query("SELECT name FROM lazy_start")).contains(name);
    assertThat(platform.replayer().query("SELECT name FROM lazy_start")).isEmpty();
  }
}
