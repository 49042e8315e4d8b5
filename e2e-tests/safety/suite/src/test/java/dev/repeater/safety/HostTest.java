package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Recording;
import java.util.List;

/** What the application and its operator see of the agent, apart from the bytes on the wire. */
class HostTest {
  @OnPlatforms
  void aRequestCanBeCastToTheContainersClass(Platform platform) {
    assertThat(platform.passes("/core/cast-request")).endsWith(".RequestFacade");
  }

  @OnPlatforms(cases = {"/core/cast-connection", "/core/unwrap"})
  void aConnectionCanBeCastAndUnwrappedWhileRecording(Platform platform, String path) {
    assertThat(RecordAndReplay.body(platform.record(path).entry())).startsWith("org.h2.jdbc.Jdbc");
  }

  @OnPlatforms
  void aReplayThatUnwrapsToTheDriverIsNoRegression(Platform platform) {
    Recording recording = platform.record("/core/unwrap");

    assertThat(platform.judge(recording).verdict()).isEqualTo(Verdict.UNJUDGED);
  }

  @OnPlatforms
  void theJvmWarnsOfNothingNewAndEveryPluginFits(Platform platform) {
    platform.passes(NeighboursTest.RELAY);
    platform.plain().get(NeighboursTest.RELAY);

    for (App app : List.of(platform.recorder(), platform.replayer())) {
      assertThat(warnings(app)).isSubsetOf(warnings(platform.plain()));
      assertThat(app.console().awaitHeartbeat(any -> true).plugins())
          .allSatisfy((plugin, state) -> assertThat(state).as(plugin).isIn("active", "idle"));
    }
  }

  /** Returns the lines in the forms that HotSpot and the JDK's own classes warn in. */
  static List<String> warnings(App app) {
    return app.jvm()
        .output()
        .lines()
        .filter(
            line -> line.matches("WARNING: .*|.* VM warning: .*|.*\\[warning *].*|\\*\\*\\* .*"))
        .toList();
  }
}
