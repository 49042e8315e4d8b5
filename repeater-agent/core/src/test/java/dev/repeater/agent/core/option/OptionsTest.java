package dev.repeater.agent.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.model.link.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static final Map<String, String> TOKEN = Map.of("REPEATER_TOKEN", "s3cret\r\n");

  @Test
  void anAppAndATokenAreEnough() throws OptionException {
    Options options = Options.parse("app=shop", TOKEN);

    assertThat(options.mode()).isEqualTo(Mode.RECORD);
    assertThat(options.sampling().intervalNanos()).isEqualTo(6_000_000_000L);
    assertThat(options.server()).hasToString("http://127.0.0.1:7420");
    assertThat(options.token()).isEqualTo("s3cret");
    assertThat(options.forPlugin("token")).isNull();
  }

  @Test
  void optionsAsPeopleTypeThemWinOverVariables() throws OptionException {
    Options options =
        Options.parse(
            " App = shop, MODE=Replay,sample=ALL,server=https://console.test/repeater/,",
            Map.of("REPEATER_TOKEN", "t", "REPEATER_SERVER", "http://localhost:1"));

    assertThat(options.app()).isEqualTo("shop");
    assertThat(options.mode()).isEqualTo(Mode.REPLAY);
    assertThat(options.sampling().isAll()).isTrue();
    assertThat(options.server()).hasToString("https://console.test/repeater");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mode=record                         | app is missing
          app=shop,s3cret                     | option number 2 has no '='
          app=shop;token=s3cret               | the value of app holds '='; separate options
          app=shop,sample=all;token=s3cret    | the value of sample holds '='
          app=shop,port=80 token=s3cret       | the value of port holds '='
          app=shop,server=https://a/;token=s3cret | the value of server holds '='
          app=my shop                         | is not a name
          app=shop,app=cart                   | given twice
          app=shop,env=                       | env has no value
          app=shop,smaple=all                 | no option 'smaple'; the options are app, mode, sample
          app=shop,mode=mock                  | mode must be record or replay
          app=shop,sample=0.5                 | use all, none, a rate
          app=shop,exclude=admin              | exclude: 'admin' is not an endpoint pattern
          app=shop,default-excludes=no        | default-excludes must be true or false
          app=shop,port=70000                 | not a port
          app=shop,server=localhost:7420      | write it as https://HOST:PORT
          app=shop,server=https://a:s3cret@b  | write it as https://HOST:PORT
          app=shop,server=http://console.test | unencrypted
          app=shop,server=http://127.0.0.1.test | unencrypted
          """)
  void aWrongOptionIsNamedAndNoSecretShown(String arguments, String expected) {
    assertThatThrownBy(() -> Options.parse(arguments, TOKEN))
        .isInstanceOf(OptionException.class)
        .hasMessageContaining(expected)
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void patternsMayBeRepeated() throws OptionException {
    Options options = Options.parse("exclude=/a/**,app=shop,exclude=post /b,include=/c", TOKEN);

    assertThat(options.exclude()).hasToString("[/a/**, POST /b]");
    assertThat(options.include()).hasToString("[/c]");
  }

  @Test
  void aMissingTokenNamesItsVariable() {
    assertThatThrownBy(() -> Options.parse("app=shop", Map.of("REPEATER_TOKEN", "")))
        .hasMessage("there is no token; set REPEATER_TOKEN.");
  }

  @Test
  void theManualListsEveryOption() throws IOException {
    StringBuilder table = new StringBuilder();
    for (Option option : Option.values()) {
      table.append(
          "| `%s` | %s | %s | %s |\n"
              .formatted(
                  option.key(), code(option.fallback), code(option.variable), option.description));
    }

    assertThat(Files.readString(Path.of(System.getProperty("repeater.root"), "docs/agent.md")))
        .contains(table);
  }

  private static String code(String text) {
    return text == null ? "" : "`" + text + "`";
  }
}
