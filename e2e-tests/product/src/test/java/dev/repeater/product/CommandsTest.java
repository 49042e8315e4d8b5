package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.repeater.harness.Jvm;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(OpenDemo.Shared.class)
class CommandsTest {
  private final OpenDemo demo;

  CommandsTest(OpenDemo demo) {
    this.demo = demo;
  }

  @Test
  void recordingsAreListedByEndpointUpToALimit() {
    Launch list = run("recordings --app shop --limit 3 --endpoint", "POST /quotes").exits(0);

    assertThat(list.out().lines())
        .hasSize(5)
        .endsWith("3 of 13 recordings")
        .filteredOn(line -> line.contains("POST /quotes"))
        .hasSize(3);
  }

  @Test
  void aLimitPastOnePageGetsEveryRecordingOnce() {
    JsonObject list = run("recordings --app shop --limit 5000 --json").exits(0).json();

    assertThat(list.get("total").getAsLong()).isEqualTo(demo.total()).isGreaterThan(100);
    assertThat(list.getAsJsonArray("items")).hasSize((int) demo.total()).doesNotHaveDuplicates();
  }

  @Test
  void oneRecordingIsShownMaskedWithItsCallsAndNoControlCharacter() {
    String shown = run("recordings --app shop", demo.newest("POST /customers")).exits(0).out();

    assertThat(shown)
        .contains("1. INSERT INTO customers", "CustomerMapper.insert", "\\u001b[2J")
        .doesNotContain(OpenDemo.EMAIL, "\033", "\233");
  }

  @Test
  void jsonIsUtf8InAnAsciiLocale() {
    String id = demo.newest("POST /customers");

    Launch shown = demo.repeater(Map.of("LC_ALL", "C"), "recordings", "--app=shop", id, "--json");

    assertThat(shown.exits(0).out()).contains("煎茶").doesNotContain("\033", "\233");
    JsonObject request = shown.json().getAsJsonObject("entry").getAsJsonObject("request");
    assertThat(request.getAsJsonObject("body").get("name").getAsString())
        .isEqualTo(OpenDemo.MARKUP + OpenDemo.CONTROLS);
  }

  @Test
  void aReplayThatPassesExitsWithZero() {
    JsonObject run = run("replay --app shop --build 1.0 --concurrency 2 --json").exits(0).json();

    assertThat(run.get("total").getAsLong()).isEqualTo(demo.total());
    assertThat(run.get("passed").getAsLong()).isEqualTo(demo.total());
    assertThat(run.get("failed").getAsLong()).isZero();
    assertThat(run.get("unjudged").getAsLong()).isZero();
    assertThat(run.getAsJsonArray("groups")).isEmpty();
  }

  @Test
  void aReplayThatFailsExitsWithOneAndCanBeExplainedAgain() {
    String summary =
        run("replay --app shop --build 1.1 --newest 2 --endpoint", "POST /orders/{id}/payment")
            .exits(1)
            .out();
    String id = summary.substring(summary.lastIndexOf('/') + 1).strip();

    assertThat(summary)
        .contains("UPDATE customers SET points", "Loyalty.java", "FAILED: 1 passed, 1 failed")
        .containsPattern("recorded +50\\s+replayed +53")
        .endsWith("Details: " + demo.address() + "/apps/shop/runs/" + id + "\n");
    assertThat(run("runs --app shop", id).exits(0).out()).isEqualTo(summary);
    assertThat(run("runs --app shop --limit 1").exits(0).out())
        .hasLineCount(2)
        .containsPattern(id + ".* 1\\.1 +finished +failed +1 +1 +0");
  }

  @Test
  void idsMayBeRepeatedOrSeparatedByCommas() {
    String two = demo.newest("POST /orders") + "," + demo.newest("GET /products");
    String third = demo.newest(OpenDemo.STATEMENT);

    Launch replay = run("replay --app shop --build 1.1 --id", two, "--id", third);

    assertThat(replay.exits(1).out()).contains("2 passed, 1 failed, 0 unjudged of 3 recordings");
  }

  @Test
  void aBuildThatNeverConnectsExitsWithTwo() {
    Launch replay = run("replay --app shop --build 9.9 --wait 1").exits(2);

    assertThat(replay.err()).contains("9.9", "1.0, 1.1");
  }

  @Test
  void agentsAreShownWithTheirPlugins() {
    assertThat(run("agents --app shop").exits(0).out())
        .contains("mode=replay, build=1.0", "mode=replay, build=1.1", "jdbc active");
  }

  @Test
  void aTokenWorksFromItsCreationUntilItIsRevoked() {
    JsonObject created = run("token create --mode admin --name pipeline --json").exits(0).json();
    String id = created.get("id").getAsString();
    Map<String, String> asIt = Map.of("REPEATER_TOKEN", created.get("secret").getAsString());

    assertThat(demo.repeater(asIt, "token", "list").exits(0).out())
        .containsPattern(id + " +pipeline +- +admin");
    run("token revoke", id).exits(0);
    assertThat(demo.repeater(asIt, "token", "list").error()).contains("REPEATER_TOKEN");
  }

  @Test
  void anAgentsTokenIsPrintedAloneAndIsNoGoodForCommands() {
    String secret = run("token create --app shop").exits(0).out();

    assertThat(secret).matches("\\S+\\n");
    assertThat(demo.repeater(Map.of("REPEATER_TOKEN", secret), "token", "list").error())
        .contains("use an admin token");
  }

  @Test
  void aServerThatIsDownIsNamed() {
    String down = "http://127.0.0.1:" + Jvm.freePort();

    assertThat(demo.repeater(Map.of("REPEATER_SERVER", down), "login").error())
        .contains(down, "repeater server");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          replai                                      | did you mean 'replay'
          replay                                      | --app
          replay --app shop --newest 0                | --newest
          replay --app shop --endpoint=               | it is empty
          replay --app shop --id ,                    | --id
          replay --app shop --build 1.0 --endpoint no | recording
          recordings --app shpo                       | known apps are: shop
          recordings --app shop nothing               | no recording 'nothing'
          runs --app shop nothing                     | no run 'nothing'
          recordings --app a/b                        | check the app's name
          token create                                | --app
          agent-path extra                            | takes no arguments
          """)
  void aMistakeGetsOneLineThatNamesIt(String arguments, String words) {
    assertThat(run(arguments).error()).contains(words);
  }

  @Test
  void theCommandsThatTheLauncherRunsHaveHelpToo() {
    assertThat(run("server --help").exits(0).out()).contains("--bind");
  }

  private Launch run(String words, String... more) {
    String joined = words.replace(' ', '\n') + '\n' + String.join("\n", more);
    return demo.repeater(joined.lines().toArray(String[]::new));
  }
}
