package dev.repeater.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Terminal terminal =
      new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), true);

  @Test
  void controlCharactersAreSpelledOutAndOtherTextIsKept() {
    terminal.line("a\033[2J\r\n\233\007" + (char) 0x202e + "煎茶");

    assertThat(out.toString(UTF_8).stripTrailing())
        .isEqualTo("a\\u001b[2J\\r\\n\\u009b\\u0007\\u202e煎茶");
  }

  @Test
  void jsonIsUtf8OnAnAsciiStreamAndKeepsItsValueWithNoControlCharacter() {
    String text = "煎茶 \033 \233 \177 \n";

    new Terminal(new PrintStream(out, true, US_ASCII), System.err, false)
        .json(new JsonPrimitive(text));

    assertThat(out.toString(UTF_8)).isEqualTo("\"煎茶 \\u001b \\u009b \\u007f \\n\"\n");
    assertThat(JsonParser.parseString(out.toString(UTF_8)).getAsString()).isEqualTo(text);
  }

  @Test
  void aStatusLineIsErasedBeforeTheNextOutput() {
    terminal.status("1234");
    terminal.status("12");
    terminal.line("done");

    assertThat(err.toString(UTF_8)).isEqualTo("\r1234\r12  \r  \r");
  }

  @Test
  void columnsLineUpAfterEscaping() {
    Table table = new Table("A", "B");
    table.add("x\ny", 1);
    table.add(null, 2);
    table.print(terminal);

    assertThat(out.toString(UTF_8).lines()).containsExactly("A     B", "x\\ny  1", "-     2");
  }

  @Test
  void shorteningDoesNotSplitACharacter() {
    assertThat(Text.shorten("😀😀😀😀😀😀", 5)).isEqualTo("😀😀...");
  }
}
