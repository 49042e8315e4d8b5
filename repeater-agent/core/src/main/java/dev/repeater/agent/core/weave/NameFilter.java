package dev.repeater.agent.core.weave;

import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Rules out names as they lie in a class file, so that most never become strings. */
final class NameFilter {
  private final boolean[] slots = new boolean[8192];

  NameFilter(Collection<String> names) {
    for (String name : names) {
      byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
      slots[slot(bytes, 0, bytes.length)] = true;
    }
  }

  boolean mayHold(byte[] bytes, int start, int length) {
    return slots[slot(bytes, start, length)];
  }

  private int slot(byte[] bytes, int start, int length) {
    if (length == 0) {
      return 0;
    }
    int hash = (length * 31 + bytes[start]) * 31 + bytes[start + length / 2];
    return (hash * 31 + bytes[start + length - 1]) & (slots.length - 1);
  }
}
