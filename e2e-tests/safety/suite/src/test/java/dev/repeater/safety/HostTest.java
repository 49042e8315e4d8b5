package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Built;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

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

  @OnPlatforms(Platform.JDK_8)
  void aSecurityManagerDeniesTheApplicationNothingOnTheAgentsAccount(
      Platform platform, @TempDir Path dir) {
    try (App app = platform.launch().agent("sample=all").flags("-Dpoliced=yes").start()) {
      String work = "/policed/work?file=" + dir;
      app.record("/policed/forbidCommands");
      assertThat(app.record(work).calls()).extracting(Call::operation).containsExactly("file read");

      app.get("/policed/distrust?jar=" + Built.agentJar().getFileName());

      assertThat(app.get(work)).isEqualTo("true yes");
      app.jvm().awaitOutput("nothing is recorded until the security manager");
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
