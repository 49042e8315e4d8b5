package dev.repeater.model.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link Output} wrote. Every length is checked against the bytes at hand before
 * anything is allocated, and damage is a {@link FormatException}.
 */
public final class Input {
  private final byte[] bytes;
  private final int end;
  private int position;

  public Input(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  public Input(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    this.position = offset;
    this.end = offset + length;
  }

  public boolean hasMore() {
    return position < end;
  }

  public int read() {
    return bytes[skip(1)] & 0xFF;
  }

  public long unsigned() {
    long value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      int next = read();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new FormatException("a number is longer than 64 bits");
  }

  public long signed() {
    long value = unsigned();
    return (value >>> 1) ^ -(value & 1);
  }

  public int signedInt() {
    long value = signed();
    if (value != (int) value) {
      throw new FormatException("the number " + value + " is longer than 32 bits");
    }
    return (int) value;
  }

  public boolean bool() {
    return read() != 0;
  }

  public double real() {
    return Double.longBitsToDouble(Long.reverseBytes(unsigned()));
  }

  public byte[] block() {
    int start = skip(unsigned());
    return Arrays.copyOfRange(bytes, start, position);
  }

  public String text() {
    int start = skip(unsigned());
    return new String(bytes, start, position - start, UTF_8);
  }

  public @Nullable String optionalText() {
    return bool() ? text() : null;
  }

  /** Returns a reader of the next frame alone, and moves past it. */
  public Input frame() {
    long length = read() | (long) read() << 8 | (long) read() << 16 | (long) read() << 24;
    int start = skip(length);
    return new Input(bytes, start, position - start);
  }

  /** Reads frames up to the end. What {@code reader} leaves of each is skipped. */
  public <T> List<T> frames(Function<Input, T> reader) {
    List<T> items = new ArrayList<>();
    while (hasMore()) {
      items.add(reader.apply(frame()));
    }
    return items;
  }

  /** Returns all that is left. */
  public byte[] rest() {
    return Arrays.copyOfRange(bytes, skip(end - position), end);
  }

  /** Reads a constant that was written as its name. */
  public <E extends Enum<E>> E constant(Class<E> type) {
    String name = text();
    try {
      return Enum.valueOf(type, name);
    } catch (IllegalArgumentException e) {
      throw new FormatException("unknown " + type.getSimpleName() + " " + name, e);
    }
  }

  private int skip(long length) {
    if (length < 0 || length > end - position) {
      throw new FormatException("the data is cut short");
    }
    int start = position;
    position += (int) length;
    return start;
  }
}
