package dev.repeater.model.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growing byte buffer. Once its budget refuses, it lets go of what it holds and ignores further
 * writes instead of throwing, because it is written to on an application's own threads.
 */
public final class Output {
  private static final byte[] EMPTY = new byte[0];
  private static final int SMALLEST = 64;
  private static final int SPARE = 16;
  private static final int LARGE = 64 << 10;
  private static final int LARGEST = Integer.MAX_VALUE - 8;

  private final Budget budget;
  private byte[] bytes = EMPTY;
  private int size;
  private boolean refused;

  public Output() {
    this(Budget.UNLIMITED);
  }

  public Output(Budget budget) {
    this.budget = budget;
  }

  public int size() {
    return size;
  }

  /** Returns whether the budget refused a write, which leaves the buffer empty for good. */
  public boolean refused() {
    return refused;
  }

  /** Returns the buffer itself; only its first {@link #size()} bytes count. */
  public byte[] array() {
    return bytes;
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Forgets all but the first {@code length} bytes and keeps the memory. */
  public void truncate(int length) {
    size = Math.min(size, length);
  }

  /** Grows once for this many more bytes, which spares a writer that knows their size the steps. */
  public void reserve(int more) {
    room(more);
  }

  public Output write(int oneByte) {
    if (room(1)) {
      bytes[size++] = (byte) oneByte;
    }
    return this;
  }

  public Output write(byte[] source, int offset, int length) {
    if (room(length)) {
      System.arraycopy(source, offset, bytes, size, length);
      size += length;
    }
    return this;
  }

  /** Writes seven bits a byte, low bits first. */
  public Output unsigned(long value) {
    if (room(10)) {
      long rest = value;
      while ((rest & ~0x7FL) != 0) {
        bytes[size++] = (byte) (rest | 0x80);
        rest >>>= 7;
      }
      bytes[size++] = (byte) rest;
    }
    return this;
  }

  public Output signed(long value) {
    return unsigned((value << 1) ^ (value >> 63));
  }

  public Output bool(boolean value) {
    return write(value ? 1 : 0);
  }

  public Output real(double value) {
    // Round numbers end in zero bytes, which come out shortest when they lead.
    return unsigned(Long.reverseBytes(Double.doubleToLongBits(value)));
  }

  /** Writes bytes after their length. */
  public Output block(byte[] source, int offset, int length) {
    return unsigned(length).write(source, offset, length);
  }

  public Output block(byte[] source) {
    return block(source, 0, source.length);
  }

  /** Writes UTF-8 after its length. */
  public Output text(String text) {
    int length = text.length();
    // Asking first keeps a huge string from being encoded only to be refused.
    if (!room(length + 10L)) {
      return this;
    }
    if (length < 48) {
      byte[] target = bytes;
      int start = size + 1;
      int seen = 0;
      for (int i = 0; i < length; i++) {
        char c = text.charAt(i);
        seen |= c;
        target[start + i] = (byte) c;
      }
      if (seen < 0x80) {
        target[size] = (byte) length;
        size = start + length;
        return this;
      }
    }
    return block(text.getBytes(UTF_8));
  }

  public Output optionalText(@Nullable String text) {
    return text == null ? bool(false) : bool(true).text(text);
  }

  /** Starts a run of bytes whose length is not known yet; pass the result to {@link #endFrame}. */
  public int beginFrame() {
    if (room(4)) {
      size += 4;
    }
    return size;
  }

  public void endFrame(int start) {
    if (refused) {
      return;
    }
    int length = size - start;
    for (int i = 0; i < 4; i++) {
      bytes[start - 4 + i] = (byte) (length >>> (8 * i));
    }
  }

  private boolean room(long more) {
    return more <= bytes.length - size || grow(size + more);
  }

  private boolean grow(long needed) {
    // Large buffers grow gently, so that a cap on memory is close to a cap on data.
    long capacity =
        needed > LARGE
            ? needed + needed / 4
            : Math.max(needed + SPARE, Math.max(SMALLEST, 2L * bytes.length));
    if (refused || capacity > LARGEST || !budget.take((int) capacity - bytes.length)) {
      refused = true;
      bytes = EMPTY;
      size = 0;
      return false;
    }
    bytes = Arrays.copyOf(bytes, (int) capacity);
    return true;
  }
}
