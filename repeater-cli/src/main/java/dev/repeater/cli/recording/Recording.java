package dev.repeater.cli.recording;

import com.google.gson.JsonElement;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One recording as the server shows it, already masked. */
record Recording(
    String id,
    String startedAt,
    String build,
    String environment,
    @Nullable String incomplete,
    Call entry,
    List<Call> calls) {
  private static final int VALUE_LIMIT = 500;

  record Call(
      String operation,
      String effect,
      long durationMicros,
      int times,
      @Nullable String label,
      @Nullable String site,
      @Nullable JsonElement request,
      @Nullable JsonElement response,
      @Nullable JsonElement error) {

    void print(Terminal terminal, String heading) {
      terminal.line("");
      terminal.line(
          "%s%s  (%s%s%s)"
              .formatted(
                  heading,
                  operation,
                  Text.duration(durationMicros),
                  times > 1 ? ", " + times + " times" : "",
                  effect.equals("start_up") ? ", start-up" : ""));
      if (effect.equals("housekeeping")) {
        return;
      }
      field(terminal, "call", label);
      field(terminal, "first at", site);
      field(terminal, "request", request);
      field(terminal, "response", response);
      field(terminal, "error", error);
    }

    private static void field(Terminal terminal, String name, @Nullable Object value) {
      if (value != null && !(value instanceof JsonElement json && json.isJsonNull())) {
        terminal.line("   %-9s %s".formatted(name, Text.shorten(value.toString(), VALUE_LIMIT)));
      }
    }
  }

  void print(Terminal terminal) {
    terminal.line(
        "Recording %s, %s, build %s, env %s"
            .formatted(id, Text.time(startedAt), build, environment));
    if (incomplete != null) {
      terminal.line("Incomplete: " + incomplete);
    }
    entry.print(terminal, "");
    for (int i = 0; i < calls.size(); i++) {
      calls.get(i).print(terminal, (i + 1) + ". ");
    }
  }
}
