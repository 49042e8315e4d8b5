package dev.repeater.console.page;

import dev.repeater.record.catalog.CallView;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Puts numbers, times and constants into words. */
public final class Words {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private Words() {}

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  public static String time(Instant instant) {
    return TIME.format(instant);
  }

  public static String ago(Instant then, Instant now) {
    return Math.max(0, Duration.between(then, now).toSeconds()) + " s ago";
  }

  public static String duration(long micros) {
    return micros < 1_000_000
        ? String.format(Locale.ROOT, "%.1f ms", micros / 1e3)
        : String.format(Locale.ROOT, "%,.1f s", micros / 1e6);
  }

  public static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Returns what tells a call from its neighbours while it is folded. */
  public static String call(CallView call) {
    return switch (call.kind()) {
      case "file" -> call.operation() + " " + call.request().get("path");
      case "socket", "process" -> call.kind() + " " + call.operation();
      default -> call.operation();
    };
  }
}
