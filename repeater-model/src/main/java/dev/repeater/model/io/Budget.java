package dev.repeater.model.io;

/** Grants memory to an {@link Output} before it grows, so that caps apply while copying. */
@FunctionalInterface
public interface Budget {
  Budget UNLIMITED = bytes -> true;

  /** Returns whether this many more bytes may be held. */
  boolean take(int bytes);

  /** Returns whether this buffer may grow to a capacity. */
  default boolean grant(Output buffer, int capacity) {
    return take(capacity - buffer.array().length);
  }

  /** Takes back what a buffer was granted. */
  default void refund(Output buffer) {}

  /** Hears that the heap had no room for what was granted. If it returns, the buffer is refused. */
  default void starved(OutOfMemoryError error) {
    throw error;
  }
}
