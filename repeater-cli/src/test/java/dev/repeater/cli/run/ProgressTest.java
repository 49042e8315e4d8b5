package dev.repeater.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void aLogGetsALineForEachTenth() {
    Progress progress = progress(false);
    for (int done = 0; done < 1000; done++) {
      progress.show(running(done), Duration.ofSeconds(done));
    }

    assertThat(err.toString(UTF_8).lines()).hasSize(9).startsWith("Replayed 100/1000, 1 failed");
  }

  @Test
  void aQuickRunLeavesALogAlone() {
    progress(false).show(running(900), Duration.ofSeconds(1));

    assertThat(err.size()).isZero();
  }

  @Test
  void aTerminalGetsABarOnOneLine() {
    progress(true).show(running(500), Duration.ZERO);

    assertThat(err.toString(UTF_8))
        .isEqualTo("\r[###############---------------] 500/1000, 1 failed");
  }

  private Progress progress(boolean terminal) {
    return new Progress(new Terminal(System.out, new PrintStream(err, true, UTF_8), terminal));
  }

  private static Run running(int done) {
    return new Run(
        "r", "a", "1", "running", null, null, 1000, done, 0, 1, 0, 0, 0, "", List.of(), null);
  }
}
