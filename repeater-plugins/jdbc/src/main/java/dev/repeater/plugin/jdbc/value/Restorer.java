package dev.repeater.plugin.jdbc.value;

import dev.repeater.model.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what {@link Values} wrote into what a getter returns. */
public final class Restorer {
  private final Jdbc jdbc;

  /** Makes the values that are JDBC objects themselves. */
  public interface Jdbc {
    /** Takes bytes or text. */
    Object lob(Object content);

    Object array(Object elements, int sqlType, String sqlTypeName);

    /** Has the replay marked as not to be judged, and returns what to tell the application. */
    SQLException report(Unavailable missing);
  }

  public Restorer(Jdbc jdbc) {
    this.jdbc = jdbc;
  }

  public static boolean isUnread(Value value) {
    return Values.UNREAD.equals(value);
  }

  /** Returns the JDK class of this name, or {@code Object} for a driver's own. */
  public static Class<?> classNamed(@Nullable String name) {
    if (name == null || !(name.startsWith("java.") || name.startsWith("["))) {
      return Object.class;
    }
    try {
      return Class.forName(name, false, Restorer.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      return Object.class;
    }
  }

  /** Returns whether a value was read by a getter of this very kind, so that none is converted. */
  public static boolean fits(Value value, Class<?> target) {
    Class<?> wanted = boxed(target);
    switch (value.kind()) {
      case BOOLEAN:
        return wanted == Boolean.class;
      case NUMBER:
        if (wanted == Double.class || wanted == Float.class) {
          return value.number() instanceof Double;
        }
        return wanted == BigDecimal.class
            ? value.number() instanceof BigDecimal
            : Number.class.isAssignableFrom(wanted) && value.number() instanceof Long;
      case TEXT:
        TextType type = value.type() == null ? null : TextType.labelled(value.type());
        return type == null ? wanted == String.class : type.is(wanted);
      case BYTES:
        return wanted == byte[].class;
      default:
        return false;
    }
  }

  /** Returns whether {@code getObject} has only one way to give a value, whatever its column. */
  public static boolean describesItself(Value value) {
    String type = value.type();
    return type != null && TextType.labelled(type) == null;
  }

  /** Takes {@code Object} for the value's own class. SQL's null is zero to a primitive type. */
  public @Nullable Object restore(Value value, Class<?> target) throws SQLException {
    if (isUnread(value)) {
      throw Unavailable.notCaptured("a value that was not read");
    }
    if (value.isNull()) {
      return target.isPrimitive() ? Array.get(Array.newInstance(target, 1), 0) : null;
    }
    String type = value.type() == null ? "" : value.type();
    if (type.equals(Values.PARTIAL)) {
      return partial(value, target);
    } else if (type.equals(Values.ARRAY)) {
      return array(value, target);
    } else if (type.startsWith(Values.FOREIGN) && target != String.class) {
      return PostgresObjects.restore(type.substring(Values.FOREIGN.length()), value.text());
    }
    Object plain = plain(value, type);
    boolean lob = target == Object.class && (type.equals(Values.BLOB) || type.equals(Values.CLOB));
    if (lob || Blob.class.isAssignableFrom(target) || Clob.class.isAssignableFrom(target)) {
      boolean binary = lob ? plain instanceof byte[] : target == Blob.class;
      return jdbc.lob(Conversions.convert(plain, binary ? byte[].class : String.class));
    }
    return Conversions.convert(plain, boxed(target));
  }

  private static Object plain(Value value, String type) {
    switch (value.kind()) {
      case BOOLEAN:
        return value.bool();
      case NUMBER:
        return value.number();
      case BYTES:
        return value.bytes().clone();
      default:
        TextType textType = type.isEmpty() ? null : TextType.labelled(type);
        return textType == null ? value.text() : textType.parse(value.text());
    }
  }

  private static Class<?> boxed(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  private Object array(Value value, Class<?> target) throws SQLException {
    List<Value> items = value.get("items").items();
    Class<?> component = target.isArray() ? target.getComponentType() : component(value);
    Value elementName = value.get("element");
    Class<?> element =
        component != Object.class || elementName.isNull()
            ? component
            : classNamed(elementName.text());
    Object elements = Array.newInstance(component, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(elements, i, restore(items.get(i), element));
    }
    Value sqlType = value.get("sqlType");
    Object restored =
        target.isArray() || sqlType.isNull()
            ? elements
            : jdbc.array(elements, sqlType.number().intValue(), value.get("sqlTypeName").text());
    return Conversions.convert(restored, target);
  }

  private static Class<?> component(Value array) {
    String name = array.get("component").text();
    Class<?> element =
        array.get("element").isNull() ? Object.class : classNamed(array.get("element").text());
    Class<?> primitive = MethodType.methodType(element).unwrap().returnType();
    return primitive.getName().equals(name) ? primitive : classNamed(name);
  }

  /** Gives what the recorded build read of a stream, and fails beyond that. */
  private Object partial(Value value, Class<?> target) {
    Unavailable rest = Unavailable.notCaptured("the rest of a stream");
    if (target == InputStream.class && value.kind() == Value.Kind.BYTES) {
      return new SequenceInputStream(
          new ByteArrayInputStream(value.bytes()),
          new InputStream() {
            @Override
            public int read() throws IOException {
              throw new IOException(jdbc.report(rest));
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
              return read();
            }
          });
    }
    if (target == Reader.class && value.kind() == Value.Kind.TEXT) {
      return new StringReader(value.text()) {
        @Override
        public int read() throws IOException {
          return unlessEnd(super.read());
        }

        @Override
        public int read(char[] chars, int offset, int length) throws IOException {
          return unlessEnd(super.read(chars, offset, length));
        }

        private int unlessEnd(int result) throws IOException {
          if (result < 0) {
            throw new IOException(jdbc.report(rest));
          }
          return result;
        }
      };
    }
    throw rest;
  }
}
