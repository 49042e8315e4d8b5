package dev.repeater.model.value;

import dev.repeater.model.io.Output;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a tree's binary form as it goes, so that capturing a call builds no tree. */
public final class ValueWriter {
  private final Output out;

  public ValueWriter(Output out) {
    this.out = out;
  }

  public Output output() {
    return out;
  }

  public ValueWriter nothing() {
    return tag(Tag.NULL);
  }

  public ValueWriter bool(boolean value) {
    return tag(value ? Tag.TRUE : Tag.FALSE);
  }

  public ValueWriter number(long value) {
    out.write(Tag.INTEGER).signed(value);
    return this;
  }

  public ValueWriter number(double value) {
    out.write(Tag.REAL).real(value);
    return this;
  }

  /** Keeps the scale: 12.50 comes back as 12.50. */
  public ValueWriter number(BigDecimal value) {
    BigInteger digits = value.unscaledValue();
    if (digits.bitLength() < 64) {
      out.write(Tag.DECIMAL).signed(digits.longValue());
    } else {
      out.write(Tag.BIG_DECIMAL).block(digits.toByteArray());
    }
    out.signed(value.scale());
    return this;
  }

  public ValueWriter text(@Nullable String text) {
    if (text == null) {
      return nothing();
    }
    out.write(Tag.TEXT).text(text);
    return this;
  }

  public ValueWriter bytes(byte[] bytes, int offset, int length) {
    out.write(Tag.BYTES).block(bytes, offset, length);
    return this;
  }

  public ValueWriter bytes(byte[] bytes) {
    return bytes(bytes, 0, bytes.length);
  }

  /** Marks the value that follows, as {@link Value#typed} does. */
  public ValueWriter typed(String type) {
    out.write(Tag.TYPED).text(type);
    return this;
  }

  public ValueWriter beginList() {
    return tag(Tag.LIST);
  }

  public ValueWriter beginObject() {
    return tag(Tag.OBJECT);
  }

  /** Names the value that follows, inside an object. */
  public ValueWriter field(String name) {
    out.write(Tag.FIELD).text(name);
    return this;
  }

  /** Ends the innermost list or object. */
  public ValueWriter end() {
    return tag(Tag.END);
  }

  /** Appends the values that another writer holds. */
  public ValueWriter copy(ValueWriter other) {
    out.write(other.out.array(), 0, other.out.size());
    return this;
  }

  public ValueWriter value(Value value) {
    String type = value.type();
    if (type != null) {
      typed(type);
    }
    switch (value.kind()) {
      case BOOLEAN:
        return bool(value.bool());
      case NUMBER:
        return anyNumber(value.number());
      case TEXT:
        return text(value.text());
      case BYTES:
        return bytes(value.bytes());
      case LIST:
        beginList();
        value.items().forEach(this::value);
        return end();
      case OBJECT:
        beginObject();
        for (Map.Entry<String, Value> field : value.fields().entrySet()) {
          field(field.getKey()).value(field.getValue());
        }
        return end();
      default:
        return nothing();
    }
  }

  private ValueWriter anyNumber(Number number) {
    if (number instanceof BigDecimal) {
      return number((BigDecimal) number);
    }
    return number instanceof Long ? number(number.longValue()) : number(number.doubleValue());
  }

  private ValueWriter tag(int tag) {
    out.write(tag);
    return this;
  }
}
