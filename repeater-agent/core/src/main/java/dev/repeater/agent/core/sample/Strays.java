package dev.repeater.agent.core.sample;

/**
 * Remembers, by their hashes, some paths that turned out to be no endpoint, so that a favicon or a
 * crawler's favourite is not captured again and again. Threads race harmlessly.
 */
final class Strays {
  private static final int SLOTS = 4096;

  private final int[] slots = new int[SLOTS];

  Kind recall(int hash) {
    int held = slots[slot(hash)];
    return held == mark(hash, Kind.FILE)
        ? Kind.FILE
        : held == mark(hash, Kind.UNKNOWN_PATH) ? Kind.UNKNOWN_PATH : Kind.NONE;
  }

  void note(int hash, Kind kind) {
    if (recall(hash) != kind) {
      slots[slot(hash)] = kind == Kind.NONE ? 0 : mark(hash, kind);
    }
  }

  private static int slot(int hash) {
    return (hash ^ (hash >>> 16)) & (SLOTS - 1);
  }

  /** The slot stands for the two bits that make way for the kind. */
  private static int mark(int hash, Kind kind) {
    return (hash & ~3) | (kind == Kind.FILE ? 1 : 2);
  }

  enum Kind {
    NONE,
    FILE,
    UNKNOWN_PATH
  }
}
