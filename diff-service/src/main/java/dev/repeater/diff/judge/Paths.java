package dev.repeater.diff.judge;

import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import dev.repeater.payload.ValueJson;
import java.util.List;
import java.util.regex.Pattern;

/** Spells the path of a change, such as {@code body.items[2].price}. */
final class Paths {
  private static final Pattern SIMPLE = Pattern.compile("[\\p{L}\\d_$#?*@:-]++");
  private static final Pattern POSITION = Pattern.compile("\\[\\d++]|#\\d++");

  /** A name that is data, such as an id or a date, and no part of a schema. */
  private static final Pattern DATA = Pattern.compile("^\\d|\\d{4}|\\*\\*\\*|^\\p{XDigit}{8}-");

  private Paths() {}

  static String exact(List<Object> path, Masker masker) {
    return spell(path, masker, false);
  }

  /** Returns what the same change's path has in common across recordings. */
  static String general(List<Object> path, Masker masker) {
    return withoutPositions(spell(path, masker, true));
  }

  static String withoutPositions(String path) {
    return POSITION.matcher(path).replaceAll(found -> found.group().startsWith("[") ? "[*]" : "");
  }

  private static String spell(List<Object> path, Masker masker, boolean general) {
    StringBuilder text = new StringBuilder();
    for (Object step : path) {
      if (step instanceof String field) {
        String masked = Display.line(masker.maskName(field));
        String name = general && DATA.matcher(masked).find() ? "*" : masked;
        if (SIMPLE.matcher(name).matches()) {
          text.append(text.isEmpty() ? "" : ".").append(name);
        } else {
          text.append('[').append(ValueJson.write(Value.of(name))).append(']');
        }
      } else {
        text.append('[').append(step).append(']');
      }
    }
    return text.isEmpty() ? "(all)" : text.toString();
  }
}
