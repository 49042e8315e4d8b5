package org.example.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the application survives, the agent survives. */
class HardshipTest {
  private static Host host;

  @BeforeAll
  static void start() throws IOException {
    TestConsole console = new TestConsole();
    Jvm.Builder jvm = Jvm.main(HardshipApp.class).flags("-Xmx48m");
    host = new Host(console.attach(jvm, "sample=all").start(), console);
    console.awaitHeartbeat(any -> true);
    host.jvm().process().getOutputStream().close();
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  @Test
  void aClassThatLoadsAsTheStackOverflowsIsWovenSoonAfter() {
    awaitWhole("/time", recording -> recording.draws().size() == 1);
  }

  @Test
  void recordingAndHeartbeatsGoOnAfterTheHeapHasRunOut() {
    awaitWhole("/after", any -> true);

    host.console().awaitHeartbeat(status -> status.counts().get("sent") > 0);
    assertThat(host.jvm().output()).doesNotContain("OutOfMemoryError");
  }

  private static void awaitWhole(String path, Predicate<Recording> wanted) {
    await()
        .atMost(Jvm.PATIENCE)
        .pollInterval(Duration.ofMillis(200))
        .untilAsserted(
            () -> {
              host.get(path);
              assertThat(host.console().recordings())
                  .filteredOn(recording -> recording.endpoint().endsWith(path))
                  .filteredOn(wanted)
                  .extracting(Recording::incomplete)
                  .containsNull();
            });
  }
}
