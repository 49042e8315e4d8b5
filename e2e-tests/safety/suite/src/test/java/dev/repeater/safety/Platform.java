package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * A JDK, a packaging of the application and perhaps another agent. The three shared JVMs start on
 * first use and end with the tests: never close them.
 */
@SuppressWarnings("ImmutableEnumChecker") // Sharing the JVMs among test classes is its purpose.
public enum Platform {
  JDK_8(8, Packaging.WAR, Neighbour.NONE),
  JDK_17(17, Packaging.CLASS_PATH, Neighbour.OPEN_TELEMETRY),
  JDK_21(21, Packaging.CLASS_PATH, Neighbour.JACOCO),
  JDK_25(25, Packaging.EXECUTABLE_JAR, Neighbour.NONE);

  private final int version;
  private final Packaging packaging;
  private final Neighbour neighbour;
  private final Supplier<Path> javaHome = new Once<>(() -> Jdk.home(version()));
  private final Supplier<App> recorder = new Once<>(() -> launch().agent("sample=all").start());
  private final Supplier<App> replayer =
      new Once<>(() -> launch().agent("mode=replay").newBuild().start());
  private final Supplier<App> plain = new Once<>(() -> launch().start());

  Platform(int version, Packaging packaging, Neighbour neighbour) {
    this.version = version;
    this.packaging = packaging;
    this.neighbour = neighbour;
  }

  /** Returns the JDK's feature version, such as 21. */
  public int version() {
    return version;
  }

  public Path javaHome() {
    return javaHome.get();
  }

  /** Returns the old build, recording everything. */
  public App recorder() {
    return recorder.get();
  }

  /** Returns the new build, replaying. */
  public App replayer() {
    return replayer.get();
  }

  /** Returns the old build without Repeater. */
  public App plain() {
    return plain.get();
  }

  /** Describes a fresh JVM of the old build, so far without Repeater. */
  public Launch launch() {
    return new Launch(javaHome(), packaging, neighbour);
  }

  public Recording record(String path) {
    return recorder().record(path);
  }

  public Outcome replay(Recording recording) {
    return replayer().replay(recording);
  }

  /** Replays a recording on the new build, and judges the outcome as a run does. */
  public Judgement judge(Recording recording) {
    return Judge.judge(recording, replay(recording));
  }

  /** Records a GET that must succeed and must pass its replay, and returns the response's body. */
  public String passes(String path) {
    return passes(record(path));
  }

  public String passes(Recording recording) {
    String body = RecordAndReplay.body(recording.entry());
    assertThat(recording.entry().response().tree().get("status").number().intValue())
        .as(body)
        .isLessThan(400);
    Judgement judgement = judge(recording);
    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.PASSED);
    return body;
  }
}
