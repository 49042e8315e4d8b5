package dev.repeater.model.value;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree of plain data that needs no application class. Numbers are equal by value, lists by order
 * and objects in any order. The factories keep the collection or array that they are given, which
 * must not change afterwards.
 */
public final class Value {
  public enum Kind {
    NULL,
    BOOLEAN,
    NUMBER,
    TEXT,
    BYTES,
    LIST,
    OBJECT
  }

  public static final Value NULL = new Value(Kind.NULL, "null", null);
  public static final Value TRUE = new Value(Kind.BOOLEAN, true, null);
  public static final Value FALSE = new Value(Kind.BOOLEAN, false, null);

  private final Kind kind;
  private final Object content;
  private final @Nullable String type;

  private Value(Kind kind, Object content, @Nullable String type) {
    this.kind = kind;
    this.content = content;
    this.type = type;
  }

  public static Value of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static Value of(long value) {
    return new Value(Kind.NUMBER, value, null);
  }

  public static Value of(double value) {
    return new Value(Kind.NUMBER, value, null);
  }

  public static Value of(BigDecimal value) {
    return new Value(Kind.NUMBER, value, null);
  }

  public static Value of(@Nullable String text) {
    return text == null ? NULL : new Value(Kind.TEXT, text, null);
  }

  public static Value of(byte[] bytes) {
    return new Value(Kind.BYTES, bytes, null);
  }

  public static Value list(List<Value> items) {
    return new Value(Kind.LIST, Collections.unmodifiableList(items), null);
  }

  public static Value list(Value... items) {
    return list(Arrays.asList(items));
  }

  public static Value object(Map<String, Value> fields) {
    return new Value(Kind.OBJECT, Collections.unmodifiableMap(fields), null);
  }

  /** Returns an object with no fields, to be filled by {@link #with}. */
  public static Value object() {
    return object(Collections.emptyMap());
  }

  /** Returns a copy of this object with one field added or replaced. */
  public Value with(String name, Value value) {
    Map<String, Value> fields = new LinkedHashMap<>(fields());
    fields.put(name, value);
    return object(fields).typed(type);
  }

  /** Returns this value marked with what it stands for, such as text that is a "timestamp". */
  public Value typed(@Nullable String name) {
    return new Value(kind, content, name);
  }

  public Kind kind() {
    return kind;
  }

  public @Nullable String type() {
    return type;
  }

  public boolean isNull() {
    return kind == Kind.NULL;
  }

  public boolean bool() {
    return (Boolean) expect(Kind.BOOLEAN);
  }

  /** Returns the {@link Long}, {@link Double} or {@link BigDecimal} that was given. */
  public Number number() {
    return (Number) expect(Kind.NUMBER);
  }

  public String text() {
    return (String) expect(Kind.TEXT);
  }

  public byte[] bytes() {
    return (byte[]) expect(Kind.BYTES);
  }

  @SuppressWarnings("unchecked")
  public List<Value> items() {
    return (List<Value>) expect(Kind.LIST);
  }

  @SuppressWarnings("unchecked")
  public Map<String, Value> fields() {
    return (Map<String, Value>) expect(Kind.OBJECT);
  }

  /** Returns a field, or {@link #NULL} if it is absent or this is no object. */
  public Value get(String name) {
    return kind == Kind.OBJECT ? fields().getOrDefault(name, NULL) : NULL;
  }

  private Object expect(Kind expected) {
    if (kind != expected) {
      throw new IllegalStateException("expected " + expected + " but found " + kind);
    }
    return content;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Value)) {
      return false;
    }
    Value that = (Value) other;
    if (kind != that.kind || !Objects.equals(type, that.type)) {
      return false;
    }
    return Objects.deepEquals(content, that.content)
        || (kind == Kind.NUMBER && sameNumber(number(), that.number()));
  }

  private static boolean sameNumber(Number left, Number right) {
    BigDecimal first = decimal(left);
    BigDecimal second = decimal(right);
    return first != null && second != null && first.compareTo(second) == 0;
  }

  private static @Nullable BigDecimal decimal(Number number) {
    if (number instanceof Double) {
      return Double.isFinite(number.doubleValue())
          ? BigDecimal.valueOf(number.doubleValue())
          : null;
    }
    return number instanceof Long ? BigDecimal.valueOf(number.longValue()) : (BigDecimal) number;
  }

  @Override
  public int hashCode() {
    switch (kind) {
      case NUMBER:
        // Adding zero turns -0.0 into the 0.0 that it equals.
        return Double.hashCode(number().doubleValue() + 0.0);
      case BYTES:
        return Arrays.hashCode(bytes());
      default:
        return content.hashCode();
    }
  }

  /** For debugging and tests; it is not masked. */
  @Override
  public String toString() {
    return kind == Kind.BYTES ? bytes().length + " bytes" : content.toString();
  }
}
