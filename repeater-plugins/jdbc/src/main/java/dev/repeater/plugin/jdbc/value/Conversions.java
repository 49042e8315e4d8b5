package dev.repeater.plugin.jdbc.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.UUID;

/** The conversions between getters on which drivers agree. */
@SuppressWarnings({"JavaUtilDate", "JavaTimeDefaultTimeZone"}) // Drivers use both.
final class Conversions {
  private Conversions() {}

  static Object convert(Object value, Class<?> target) throws SQLException {
    if (target.isInstance(value)) {
      return value;
    }
    try {
      if (target == String.class && !(value instanceof byte[])) {
        return text(value);
      } else if (target == Boolean.class) {
        return truth(value);
      } else if (Number.class.isAssignableFrom(target)) {
        return number(value, target);
      } else if (target == byte[].class && value instanceof String) {
        return ((String) value).getBytes(UTF_8);
      } else if (target == InputStream.class) {
        return new ByteArrayInputStream((byte[]) convert(value, byte[].class));
      } else if (target == Reader.class) {
        return new StringReader((String) convert(value, String.class));
      } else if (target == UUID.class && value instanceof String) {
        return UUID.fromString((String) value);
      } else if (target == Character.class && value.toString().length() == 1) {
        return value.toString().charAt(0);
      }
      return temporal(value, target);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
      // The cause is left out because its message holds the value.
      throw new SQLDataException("the value cannot be read as " + target.getName(), "22018");
    }
  }

  private static String text(Object value) {
    if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    }
    if (value instanceof String
        || value instanceof Long
        || value instanceof UUID
        || value instanceof java.sql.Date
        || value instanceof LocalDate) {
      return value.toString();
    }
    // Each driver spells booleans, reals and times in its own way.
    throw impossible(value, String.class);
  }

  private static boolean truth(Object value) {
    String text = value.toString().trim();
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.parseBoolean(text);
    }
    return new BigDecimal(text).signum() != 0;
  }

  private static Object number(Object value, Class<?> target) {
    if (value instanceof Boolean) {
      return number((Boolean) value ? 1L : 0L, target);
    }
    if (!(value instanceof Number || value instanceof String)) {
      throw impossible(value, target);
    }
    Number number =
        value instanceof Number ? (Number) value : new BigDecimal(value.toString().trim());
    if (target == Double.class) {
      return number.doubleValue();
    } else if (target == Float.class) {
      return number.floatValue();
    } else if (target == Integer.class && number instanceof Long) {
      return Math.toIntExact(number.longValue());
    }
    BigDecimal decimal = new BigDecimal(number.toString());
    if (target.isInstance(decimal)) {
      return decimal;
    }
    if (decimal.stripTrailingZeros().scale() > 0) {
      // Some drivers round a fraction, and others cut it off.
      throw impossible(value, target);
    } else if (target == Long.class) {
      return decimal.longValueExact();
    } else if (target == Integer.class) {
      return decimal.intValueExact();
    } else if (target == Short.class) {
      return decimal.shortValueExact();
    } else if (target == Byte.class) {
      return decimal.byteValueExact();
    } else if (target == BigInteger.class) {
      return decimal.toBigIntegerExact();
    }
    throw impossible(value, target);
  }

  private static Object temporal(Object value, Class<?> target) {
    ZonedDateTime moment = moment(value, target);
    if (target == Timestamp.class) {
      return Timestamp.from(moment.toInstant());
    } else if (target == java.sql.Date.class) {
      return java.sql.Date.valueOf(moment.toLocalDate());
    } else if (target == Time.class) {
      return new Time(moment.with(LocalDate.ofEpochDay(0)).toInstant().toEpochMilli());
    } else if (target == LocalDateTime.class) {
      return moment.toLocalDateTime();
    } else if (target == LocalDate.class) {
      return moment.toLocalDate();
    } else if (target == LocalTime.class) {
      return moment.toLocalTime();
    } else if (target == Instant.class) {
      return moment.toInstant();
    } else if (target == Date.class) {
      return Date.from(moment.toInstant());
    } else if (target == Calendar.class) {
      return GregorianCalendar.from(moment);
    }
    throw impossible(value, target);
  }

  private static ZonedDateTime moment(Object value, Class<?> target) {
    ZoneId zone = ZoneId.systemDefault();
    if (value instanceof Timestamp) {
      return ((Timestamp) value).toInstant().atZone(zone);
    } else if (value instanceof Date) {
      return Instant.ofEpochMilli(((Date) value).getTime()).atZone(zone);
    } else if (value instanceof LocalDateTime) {
      return ((LocalDateTime) value).atZone(zone);
    } else if (value instanceof LocalDate) {
      return ((LocalDate) value).atStartOfDay(zone);
    } else if (value instanceof LocalTime) {
      return ((LocalTime) value).atDate(LocalDate.ofEpochDay(0)).atZone(zone);
    } else if (value instanceof OffsetDateTime) {
      return ((OffsetDateTime) value).atZoneSameInstant(zone);
    } else if (value instanceof ZonedDateTime) {
      return ((ZonedDateTime) value).withZoneSameInstant(zone);
    } else if (value instanceof Instant) {
      return ((Instant) value).atZone(zone);
    }
    throw impossible(value, target);
  }

  private static Unavailable impossible(Object value, Class<?> target) {
    return Unavailable.notRestorable(
        "a " + target.getTypeName() + " from a recorded " + value.getClass().getTypeName());
  }
}
