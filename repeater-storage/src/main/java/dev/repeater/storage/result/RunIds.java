package dev.repeater.storage.result;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * A run's id: 11 hex digits of its start in milliseconds, and 5 random ones. Ids sort by start, and
 * an id alone tells a store which day's index holds the run's results.
 */
public final class RunIds {
  private static final Pattern SHAPE = Pattern.compile("[0-9a-f]{16}");

  private RunIds() {}

  public static String create(Instant start) {
    return "%011x%05x"
        .formatted(start.toEpochMilli(), ThreadLocalRandom.current().nextInt(1 << 20));
  }

  public static boolean isValid(String id) {
    return SHAPE.matcher(id).matches();
  }

  public static Instant time(String id) {
    return Instant.EPOCH.plus(Long.parseLong(id.substring(0, 11), 16), ChronoUnit.MILLIS);
  }
}
