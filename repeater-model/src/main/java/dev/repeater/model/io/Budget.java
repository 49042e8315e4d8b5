package dev.repeater.model.io;

/** Grants memory to an {@link Output} before it grows, so that caps apply while copying. */
@FunctionalInterface
public interface Budget {
  Budget UNLIMITED = bytes -> true;

  /** Returns whether this many more bytes may be held. */
  boolean take(int bytes);
}
