package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import dev.repeater.payload.ValueJson;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts text and values down to size. Cutting comes after masking, which needs whole values. */
final class Display {
  private static final int LONGEST_LINE = 160;
  private static final int LONGEST_VALUE = 2000;
  private static final int CONTEXT = 60;
  private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]++");

  private Display() {}

  static String line(String text) {
    return cut(BREAKS.matcher(text).replaceAll(" ").strip(), 0, LONGEST_LINE);
  }

  static Difference difference(Deviation deviation, Change change, Masker masker) {
    Value recorded =
        change.recorded() == null ? null : masker.mask(deviation.recorded(), change.recordedPath());
    Value replayed =
        change.replayed() == null ? null : masker.mask(deviation.replayed(), change.replayedPath());
    if (recorded != null && replayed != null && json(recorded).equals(json(replayed))) {
      String type = replayed.type();
      String why =
          Objects.equals(recorded.type(), type)
              ? "changed"
              : type == null ? "no longer " + recorded.type() : "now " + type;
      replayed = Value.of("%s (%s)".formatted(text(replayed), why));
    }
    return difference(Paths.exact(change.path(), masker), recorded, replayed);
  }

  /** Of two long values, shows the stretch where they part. */
  static Difference difference(String path, @Nullable Value recorded, @Nullable Value replayed) {
    String before = recorded == null ? "" : text(recorded);
    String after = replayed == null ? "" : text(replayed);
    if (Math.max(before.length(), after.length()) <= LONGEST_VALUE) {
      return new Difference(path, recorded, replayed);
    }
    int same = 0;
    while (same < Math.min(before.length(), after.length())
        && before.charAt(same) == after.charAt(same)) {
      same++;
    }
    int from = Math.max(0, same - CONTEXT);
    return new Difference(
        path,
        recorded == null ? null : Value.of(cut(before, from, LONGEST_VALUE)),
        replayed == null ? null : Value.of(cut(after, from, LONGEST_VALUE)));
  }

  private static String text(Value value) {
    return value.kind() == Value.Kind.TEXT ? value.text() : json(value);
  }

  private static String json(Value value) {
    return ValueJson.write(value);
  }

  private static String cut(String text, int from, int length) {
    int start = whole(text, from);
    int end = whole(text, Math.min(text.length(), from + length));
    return (start > 0 ? "..." : "")
        + text.substring(start, end)
        + (end < text.length() ? "..." : "");
  }

  private static int whole(String text, int at) {
    return at > 0 && at < text.length() && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
  }
}
