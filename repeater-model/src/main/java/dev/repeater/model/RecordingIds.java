package dev.repeater.model;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;

/**
 * A recording's id: a letter for its retention class ({@code r} for recorded traffic), 13 hex
 * digits of its start in microseconds, and 10 that tell processes apart. Ids sort in recorded
 * order, and an id alone tells a store which day's index holds it.
 */
public final class RecordingIds {
  private static final Pattern SHAPE = Pattern.compile("r[0-9a-f]{23}");

  private RecordingIds() {}

  public static String of(long epochMicros, long process) {
    char[] id = new char[24];
    id[0] = 'r';
    hex(id, 1, 14, epochMicros);
    hex(id, 14, 24, process);
    return new String(id);
  }

  public static boolean isValid(String id) {
    return SHAPE.matcher(id).matches();
  }

  public static Instant time(String id) {
    return Instant.EPOCH.plus(Long.parseLong(id.substring(1, 14), 16), ChronoUnit.MICROS);
  }

  private static void hex(char[] target, int from, int to, long value) {
    for (int i = from; i < to; i++) {
      target[i] = Character.forDigit((int) (value >>> (4 * (to - 1 - i))) & 15, 16);
    }
  }
}
