package dev.repeater.plugin.jdbc.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The values that are recorded as text under a type name. Subclasses come before their parents. */
@SuppressWarnings("JavaUtilDate") // JDBC is built on it.
enum TextType {
  TIMESTAMP(Timestamp.class),
  LOCAL_DATE_TIME(LocalDateTime.class),
  DATE(java.sql.Date.class),
  LOCAL_DATE(LocalDate.class),
  UUID(java.util.UUID.class),
  OFFSET_DATE_TIME(OffsetDateTime.class),
  INSTANT(Instant.class),
  TIME(Time.class),
  LOCAL_TIME(LocalTime.class),
  OFFSET_TIME(OffsetTime.class),
  ZONED_DATE_TIME(ZonedDateTime.class),
  DURATION(Duration.class),
  PERIOD(Period.class),
  MOMENT(Date.class),
  CALENDAR(Calendar.class);

  private static final TextType[] ALL = values();
  private static final byte[] ISO = "0000-00-00T00:00:00.000000000Z".getBytes(ISO_8859_1);

  final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final Class<?> type;

  TextType(Class<?> type) {
    this.type = type;
  }

  static @Nullable TextType of(Object value) {
    for (TextType candidate : ALL) {
      if (candidate.type.isInstance(value)) {
        return candidate;
      }
    }
    return null;
  }

  static @Nullable TextType labelled(String label) {
    for (TextType candidate : ALL) {
      if (candidate.label.equals(label)) {
        return candidate;
      }
    }
    return null;
  }

  boolean is(Class<?> candidate) {
    return type == candidate;
  }

  String format(Object value) {
    switch (this) {
      case TIMESTAMP:
        return utc(((Timestamp) value).getTime(), ((Timestamp) value).getNanos());
      case LOCAL_DATE_TIME:
        return iso((LocalDateTime) value, false);
      case DATE:
      case TIME:
        // One that was read with a calendar is off midnight, which its short form would lose.
        String plain = value.toString();
        return plain.length() <= 10 && parse(plain).equals(value) ? plain : MOMENT.format(value);
      case MOMENT:
        long millis = ((Date) value).getTime();
        return utc(millis, (int) Math.floorMod(millis, 1000L) * 1_000_000);
      case CALENDAR:
        Calendar calendar = (Calendar) value;
        return calendar.toInstant().atZone(calendar.getTimeZone().toZoneId()).toString();
      default:
        return value.toString();
    }
  }

  Object parse(String text) {
    switch (this) {
      case TIMESTAMP:
        return Timestamp.from(instant(text));
      case DATE:
        return text.endsWith("Z")
            ? new java.sql.Date(instant(text).toEpochMilli())
            : java.sql.Date.valueOf(text);
      case TIME:
        return text.endsWith("Z") ? new Time(instant(text).toEpochMilli()) : Time.valueOf(text);
      case MOMENT:
        return Date.from(instant(text));
      case LOCAL_DATE_TIME:
        return LocalDateTime.parse(text);
      case LOCAL_DATE:
        return LocalDate.parse(text);
      case LOCAL_TIME:
        return LocalTime.parse(text);
      case OFFSET_DATE_TIME:
        return OffsetDateTime.parse(text);
      case OFFSET_TIME:
        return OffsetTime.parse(text);
      case ZONED_DATE_TIME:
        return ZonedDateTime.parse(text);
      case CALENDAR:
        return GregorianCalendar.from(ZonedDateTime.parse(text));
      case INSTANT:
        return Instant.parse(text);
      case DURATION:
        return Duration.parse(text);
      case PERIOD:
        return Period.parse(text);
      case UUID:
        return java.util.UUID.fromString(text);
    }
    throw new AssertionError(this);
  }

  private static String utc(long millis, int nanos) {
    long seconds = Math.floorDiv(millis, 1000L);
    return iso(LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC), true);
  }

  /** Most tables have a timestamp, and the JDK's formatting allocates several times as much. */
  private static String iso(LocalDateTime time, boolean utc) {
    if (time.getYear() < 0 || time.getYear() > 9999) {
      return time + (utc ? "Z" : "");
    }
    byte[] text = ISO.clone();
    digits(text, 4, time.getYear());
    digits(text, 7, time.getMonthValue());
    digits(text, 10, time.getDayOfMonth());
    digits(text, 13, time.getHour());
    digits(text, 16, time.getMinute());
    digits(text, 19, time.getSecond());
    int nanos = time.getNano();
    digits(text, 29, nanos);
    int length = nanos == 0 ? 19 : nanos % 1_000_000 == 0 ? 23 : nanos % 1000 == 0 ? 26 : 29;
    text[length] = 'Z';
    return new String(text, 0, utc ? length + 1 : length, ISO_8859_1);
  }

  private static void digits(byte[] text, int end, int number) {
    int at = end;
    for (int rest = number; rest > 0; rest /= 10) {
      text[--at] = (byte) ('0' + rest % 10);
    }
  }

  private static Instant instant(String text) {
    return OffsetDateTime.parse(text).toInstant();
  }
}
