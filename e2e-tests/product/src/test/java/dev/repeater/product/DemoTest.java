package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
  @TempDir Path scratch;

  @AfterEach
  void nothingIsLeftBehind() {
    assertThat(scratch).isEmptyDirectory();
    assertThat(ProcessHandle.allProcesses().map(process -> process.info().commandLine().orElse("")))
        .noneMatch(command -> command.contains(scratch.toString()));
  }

  @Test
  void passesOnTheUnchangedShopAndExplainsTheThreeRegressions() {
    try (Launch demo = demo()) {
      assertThat(demo.exits(0).out())
          .containsPattern("PASSED: (\\d+) passed, 0 failed, 0 unjudged of \\1 recordings")
          .containsPattern("FAILED: \\d+ passed, 19 failed, 0 unjudged")
          .containsPattern("shipping\\s+recorded +0\\.00\\s+replayed +4\\.90")
          .contains("/statement", "UPDATE customers SET points");
    }
  }

  @Test
  void aProcessThatDiesFailsTheDemoWithItsLog() {
    try (Launch demo = demo()) {
      awaitServer(demo).destroyForcibly();

      assertThat(demo.exits(2).err()).contains("--- The server ---", "The server ended with code");
    }
  }

  @Test
  void aSignalStopsEverythingQuietly() {
    try (Launch demo = demo()) {
      awaitServer(demo);
      demo.process().destroy();

      assertThat(demo.exits(143).err()).isEmpty();
    }
  }

  private Launch demo() {
    Map<String, String> variables =
        Map.of("REPEATER_NO_BUILD", "1", "TMPDIR", scratch.toString(), "REPEATER_TOKEN", "stale");
    return new Launch(Launch.LAUNCHER, variables, "demo", "--exit");
  }

  private static ProcessHandle awaitServer(Launch demo) {
    demo.awaitOut("(Starting a server)");
    List<ProcessHandle> children =
        await()
            .atMost(Jvm.PATIENCE)
            .until(() -> demo.process().children().toList(), found -> !found.isEmpty());
    return children.get(0);
  }
}
