package dev.repeater.plugin.jdbc.value;

import dev.repeater.agent.api.Session;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import java.util.Calendar;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/** Writes what a driver was given or gave back. {@link Restorer} is the way back. */
@SuppressWarnings("JavaUtilDate") // JDBC is built on it.
public final class Values {
  /** Stands for a value that was not captured. */
  public static final Value UNREAD = Value.NULL.typed("unread");

  static final String PARTIAL = "partial";
  static final String BLOB = "blob";
  static final String CLOB = "clob";
  static final String ARRAY = "array";

  /** Leads the type name of a driver's own class, of which only the text is kept. */
  static final String FOREIGN = "class ";

  private static final int LARGEST_CLONE = 4 << 10;

  private Values() {}

  /** Returns a value in a form that later changes by the application do not reach. */
  public static Object freeze(Session session, @Nullable Object value) {
    if (value == null) {
      return Value.NULL;
    }
    if (value instanceof String
        || value instanceof Long
        || value instanceof Integer
        || value instanceof BigDecimal
        || value instanceof Boolean
        || value instanceof Double) {
      return value;
    }
    if (value instanceof Date) {
      return ((Date) value).clone();
    }
    if (value instanceof Calendar) {
      return ((Calendar) value).clone();
    }
    if (value instanceof byte[] && ((byte[]) value).length <= LARGEST_CLONE) {
      return ((byte[]) value).clone();
    }
    if (TextType.of(value) != null
        || value instanceof Short
        || value instanceof Byte
        || value instanceof Float
        || value instanceof StreamCopy) {
      return value;
    }
    ValueWriter copy = new ValueWriter(session.buffer());
    try {
      writeLarge(session, copy, value);
      return copy;
    } catch (SQLException | RuntimeException e) {
      return UNREAD;
    }
  }

  /** Freezes a date that is bound with a calendar, whose zone decides what the database gets. */
  public static Object freeze(Date value, Calendar calendar) {
    TextType type = TextType.of(value);
    return type == null
        ? UNREAD
        : Value.of(type.format(value) + "[" + calendar.getTimeZone().getID() + "]")
            .typed(type.label);
  }

  /** Writes what {@link #freeze} returned. */
  public static void write(ValueWriter out, Object frozen) {
    if (frozen instanceof String) {
      out.text((String) frozen);
    } else if (frozen instanceof BigDecimal) {
      out.number((BigDecimal) frozen);
    } else if (frozen instanceof Double) {
      out.number(((Double) frozen).doubleValue());
    } else if (frozen instanceof Float) {
      // Widening 0.1f would show as 0.10000000149011612.
      out.number(Double.parseDouble(frozen.toString()));
    } else if (frozen instanceof Number) {
      out.number(((Number) frozen).longValue());
    } else if (frozen instanceof Value) {
      out.value((Value) frozen);
    } else if (frozen instanceof Boolean) {
      out.bool((Boolean) frozen);
    } else if (frozen instanceof byte[]) {
      out.bytes((byte[]) frozen);
    } else if (frozen instanceof ValueWriter) {
      out.copy((ValueWriter) frozen);
    } else if (frozen instanceof StreamCopy) {
      ((StreamCopy) frozen).writeTo(out);
    } else {
      TextType type = TextType.of(frozen);
      if (type == null) {
        throw new IllegalArgumentException(frozen.getClass() + " was not frozen");
      }
      out.typed(type.label).text(type.format(frozen));
    }
  }

  /** Returns whether a frozen value lacks some or all of the original. */
  public static boolean isMissing(Object frozen) {
    return frozen instanceof StreamCopy ? !((StreamCopy) frozen).whole() : UNREAD.equals(frozen);
  }

  public static boolean isLob(@Nullable Object value) {
    return value instanceof Blob || value instanceof Clob;
  }

  private static void writeLarge(Session session, ValueWriter out, Object value)
      throws SQLException {
    if (value instanceof byte[]) {
      out.bytes((byte[]) value);
    } else if (value instanceof BigInteger) {
      out.number(new BigDecimal((BigInteger) value));
    } else if (value instanceof Character || value instanceof CharSequence) {
      out.text(value.toString());
    } else if (isLob(value)) {
      StreamCopy.ofLob(session, value).writeTo(out.typed(value instanceof Clob ? CLOB : BLOB));
    } else if (value instanceof java.sql.Array) {
      java.sql.Array array = (java.sql.Array) value;
      out.typed(ARRAY).beginObject().field("sqlType").number(array.getBaseType());
      out.field("sqlTypeName").text(array.getBaseTypeName());
      writeElements(session, out, array.getArray());
    } else if (value.getClass().isArray()) {
      writeElements(session, out.typed(ARRAY).beginObject(), value);
    } else {
      writeForeign(out, value);
    }
  }

  private static void writeForeign(ValueWriter out, Object value) throws SQLException {
    String text;
    try {
      text = value.toString();
    } catch (StackOverflowError | AssertionError | LinkageError e) {
      // The application's own fault, such as a cycle, which must not count against the plugin.
      throw new SQLException("it has no text", e);
    }
    String type = value.getClass().getName();
    if (value instanceof java.sql.SQLXML || (text != null && text.startsWith(type + "@"))) {
      throw new SQLException("its text says nothing of its content");
    }
    String sqlType = PostgresObjects.typeName(value);
    out.typed(FOREIGN + type + (sqlType == null ? "" : " " + sqlType)).text(text);
  }

  private static void writeElements(Session session, ValueWriter out, Object array) {
    out.field("component").text(array.getClass().getComponentType().getName());
    out.field("items").beginList();
    String element = null;
    for (int i = 0; i < Array.getLength(array) && session.capturing(); i++) {
      Object item = Array.get(array, i);
      element = item == null ? element : item.getClass().getName();
      write(out, freeze(session, item));
    }
    out.end().field("element").text(element).end();
  }
}
