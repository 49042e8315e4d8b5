package dev.repeater.cli.run;

import com.google.gson.JsonElement;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Explains a run to a person. The verdict comes last, where the eye lands in a log. */
public final class Summary {
  private static final int GROUP_LIMIT = 20;
  private static final int DIFFERENCE_LIMIT = 5;
  private static final int VALUE_LIMIT = 200;
  private static final int CONTEXT = 40;

  private final Terminal terminal;

  public Summary(Terminal terminal) {
    this.terminal = terminal;
  }

  void print(Run run, String page) {
    print(run);
    terminal.line("Details: " + page);
  }

  public void print(Run run) {
    List<Run.Group> groups = run.groups();
    for (int i = 0; i < Math.min(groups.size(), GROUP_LIMIT); i++) {
      print(i + 1, groups.get(i));
    }
    if (groups.size() > GROUP_LIMIT) {
      terminal.line("... and " + Text.count(groups.size() - GROUP_LIMIT, "more group"));
    }
    if (run.unstable() > 0) {
      terminal.line(
          Text.count(run.unstable(), "recording")
              + " failed at first, and passed when repeated alone.");
    }
    if (run.borrowed() > 0) {
      terminal.line(
          Text.count(run.borrowed(), "recording")
              + " passed once a cache was filled from another recording.");
    }
    long left = run.total() - run.done();
    String verdict = run.verdict() == null ? run.state() : run.verdict();
    terminal.line(
        "%s: %s passed, %s failed, %s unjudged%s of %s%s"
            .formatted(
                verdict.toUpperCase(Locale.ROOT),
                run.passed(),
                run.failed(),
                run.unjudged(),
                left > 0 ? ", " + left + " not replayed" : "",
                Text.count(run.total(), "recording"),
                run.build() == null ? "" : " on build " + run.build()));
  }

  private void print(int number, Run.Group group) {
    terminal.line(number + ". " + Text.shorten(group.title(), VALUE_LIMIT));
    field(group.verdict(), group.count() + " on " + String.join(", ", group.endpoints()));
    field("call", group.label());
    field("site", group.site());
    field("example", group.example().recordingId());
    List<Run.Difference> differences = group.example().differences();
    for (Run.Difference difference : differences.stream().limit(DIFFERENCE_LIMIT).toList()) {
      field("at", difference.path());
      String recorded = value(difference.recorded());
      String replayed = value(difference.replayed());
      field("  recorded", whereItParts(recorded, replayed));
      field("  replayed", whereItParts(replayed, recorded));
    }
    if (differences.size() > DIFFERENCE_LIMIT) {
      field("", "... and " + Text.count(differences.size() - DIFFERENCE_LIMIT, "more difference"));
    }
    terminal.line("");
  }

  private void field(String name, @Nullable String value) {
    if (value != null && !value.isEmpty()) {
      terminal.line("   %-11s %s".formatted(name, Text.shorten(value, VALUE_LIMIT)));
    }
  }

  /** Two long values that were cut at the end would often look the same. */
  private static String whereItParts(String value, String other) {
    int[] points = value.codePoints().toArray();
    int[] others = other.codePoints().toArray();
    int from = Arrays.mismatch(points, others) - CONTEXT;
    return from <= 0 || Math.max(points.length, others.length) <= VALUE_LIMIT
        ? value
        : "..." + new String(points, from, points.length - from);
  }

  private static String value(@Nullable JsonElement value) {
    return value == null ? "(absent)" : value.toString();
  }
}
