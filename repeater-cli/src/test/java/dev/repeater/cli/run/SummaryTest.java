package dev.repeater.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonPrimitive;
import dev.repeater.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SummaryTest {
  @Test
  void longValuesAreShownWhereTheyPart() {
    String same = "select a, b from t ".repeat(30);
    Run.Difference difference =
        new Run.Difference(
            "statement",
            new JsonPrimitive(same + "where a < ?"),
            new JsonPrimitive(same + "where a <= ?"));
    Run.Example example = new Run.Example("r1", List.of(difference));
    Run.Group group = new Run.Group("failed", "Changed", 1, List.of("GET /"), null, null, example);

    assertThat(summary("finished", "failed", 1, List.of(group)))
        .contains("recorded  ...", "where a < ?", "where a <= ?");
  }

  @Test
  void anAbortedRunAccountsForEveryRecording() {
    assertThat(summary("aborted", "unjudged", 10, List.of()))
        .contains("0 unjudged, 9 not replayed of 10 recordings");
  }

  private static String summary(String state, String verdict, int total, List<Run.Group> groups) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int failed = groups.size();
    new Summary(new Terminal(new PrintStream(out, true, UTF_8), System.err, false))
        .print(
            new Run(
                "r",
                "a",
                "1",
                state,
                verdict,
                null,
                total,
                1,
                1 - failed,
                failed,
                0,
                0,
                0,
                "",
                groups,
                null));
    return out.toString(UTF_8);
  }
}
