package dev.repeater.replay.engine;

import java.util.Arrays;

/** Maps hashes to the numbers of recordings, in eight bytes an entry. */
final class Postings {
  private static final int MAX_ENTRIES = 2 << 20;

  private long[] entries = new long[1024];
  private int size;

  /** Ignores what there is no more room for. */
  void add(int hash, int recording) {
    if (size == entries.length && size < MAX_ENTRIES) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    if (size < entries.length) {
      entries[size++] = entry(hash, recording);
    }
  }

  /** Ends the adding. */
  void sort() {
    Arrays.sort(entries, 0, size);
  }

  /** Returns the first few recordings of a hash from {@code from} up to {@code to}. */
  int[] lowest(int hash, int from, int to, int limit) {
    int start = place(hash, from);
    return recordings(start, Math.min(place(hash, to), start + limit));
  }

  /** Returns the last few recordings of a hash below {@code to}, in rising order. */
  int[] highest(int hash, int to, int limit) {
    int end = place(hash, to);
    return recordings(Math.max(place(hash, 0), end - limit), end);
  }

  private int[] recordings(int start, int end) {
    return Arrays.stream(entries, start, end).mapToInt(entry -> (int) entry).toArray();
  }

  private int place(int hash, int recording) {
    int found = Arrays.binarySearch(entries, 0, size, entry(hash, recording));
    return found < 0 ? -found - 1 : found;
  }

  private static long entry(int hash, int recording) {
    return ((long) hash << 32) | recording;
  }
}
