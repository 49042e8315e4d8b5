package dev.repeater.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import java.io.PrintStream;

/** The only way to the two output streams, so that no text reaches them unescaped. */
public final class Terminal {
  private final PrintStream out;
  private final PrintStream err;
  private final boolean redraws;
  private int drawn;

  /** Takes whether {@code err} is a terminal, on which a line can be drawn again. */
  public Terminal(PrintStream out, PrintStream err, boolean redraws) {
    this.out = out;
    this.err = err;
    this.redraws = redraws;
  }

  /** Prints a line of the command's result. */
  public void line(String text) {
    erase();
    out.println(Text.safe(text));
  }

  /** Prints a line that is for a person only, and that a script which reads the result misses. */
  public void note(String text) {
    erase();
    err.println(Text.safe(text));
  }

  public void error(String message) {
    note("repeater: " + message);
  }

  /** Prints JSON as UTF-8, whatever the locale. */
  public void json(JsonElement json) {
    String text = pretty(json);
    // JSON lets the upper control characters stand in a string, and terminals obey them.
    StringBuilder safe = new StringBuilder(text.length() + 1);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      safe.append(c != '\n' && Text.isControl(c) ? Text.escape(c) : c);
    }
    erase();
    out.writeBytes(safe.append('\n').toString().getBytes(UTF_8));
    out.flush();
  }

  public static String pretty(JsonElement json) {
    return new GsonBuilder()
        .serializeNulls()
        .disableHtmlEscaping()
        .setPrettyPrinting()
        .create()
        .toJson(json);
  }

  public boolean redraws() {
    return redraws;
  }

  /** Shows a line until the next output takes its place. */
  public void status(String text) {
    String safe = Text.safe(text);
    err.print('\r' + safe + " ".repeat(Math.max(0, drawn - safe.length())));
    err.flush();
    drawn = safe.length();
  }

  private void erase() {
    if (drawn > 0) {
      err.print('\r' + " ".repeat(drawn) + '\r');
      err.flush();
      drawn = 0;
    }
  }
}
