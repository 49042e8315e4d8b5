package dev.repeater.model.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growing byte buffer. Once its budget refuses, it lets go of what it holds and ignores further
 * writes instead of throwing, because it is written to on an application's own threads. One thread
 * writes at a time, and each write keeps to one array, since any thread may {@link #discard} it.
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
    return Math.min(size, bytes.length);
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
    return Arrays.copyOf(bytes, size());
  }

  /** Forgets all but the first {@code length} bytes and keeps the memory. */
  public void truncate(int length) {
    size = Math.min(size, length);
  }

  /** Empties the buffer for good, and gives its memory back to the budget. */
  public void release() {
    budget.refund(this);
    discard();
  }

  /** Lets go of the memory, as when the budget refuses. */
  public void discard() {
    refused = true;
    bytes = EMPTY;
  }

  /** Grows once for this many more bytes, which spares a writer that knows their size the steps. */
  public void reserve(int more) {
    room(more);
  }

  public Output write(int oneByte) {
    byte[] target = room(1);
    if (target != null) {
      target[size++] = (byte) oneByte;
    }
    return this;
  }

  public Output write(byte[] source, int offset, int length) {
    byte[] target = room(length);
    if (target != null) {
      System.arraycopy(source, offset, target, size, length);
      size += length;
    }
    return this;
  }

  /** Writes seven bits a byte, low bits first. */
  public Output unsigned(long value) {
    byte[] target = room(10);
    if (target != null) {
      long rest = value;
      while ((rest & ~0x7FL) != 0) {
        target[size++] = (byte) (rest | 0x80);
        rest >>>= 7;
      }
      target[size++] = (byte) rest;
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
    byte[] target = room(length + 10L);
    if (target == null) {
      return this;
    }
    if (length < 48) {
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
    if (room(4) != null) {
      size += 4;
    }
    return size;
  }

  public void endFrame(int start) {
    byte[] target = bytes;
    if (start > target.length || refused) {
      return;
    }
    int length = size - start;
    for (int i = 0; i < 4; i++) {
      target[start - 4 + i] = (byte) (length >>> (8 * i));
    }
  }

  /** Returns the array to write to, or null if the write is refused. */
  private byte @Nullable [] room(long more) {
    byte[] target = bytes;
    return more <= target.length - size ? target : grow(target, size + more);
  }

  private byte @Nullable [] grow(byte[] old, long needed) {
    // Large buffers grow gently, so that a cap on memory is close to a cap on data.
    long wanted =
        needed > LARGE
            ? needed + needed / 4
            : Math.max(needed + SPARE, Math.max(SMALLEST, 2L * old.length));
    int capacity = (int) Math.min(wanted, LARGEST);
    try {
      if (!refused && budget.grant(this, capacity) && capacity >= needed) {
        byte[] grown = Arrays.copyOf(old, capacity);
        bytes = grown;
        return grown;
      }
    } catch (OutOfMemoryError e) {
      budget.starved(e);
    }
    discard();
    size = 0;
    return null;
  }
}
