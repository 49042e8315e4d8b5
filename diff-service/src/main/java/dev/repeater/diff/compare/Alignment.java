package dev.repeater.diff.compare;

import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lines up the equal items of two lists with Myers's algorithm. It gives up after a fixed number of
 * edits, which keeps it linear; the items are then paired by position.
 */
final class Alignment {
  private static final int MAX_EDITS = 64;

  /** Stretches of the two lists that lie between the same equal items. One may be empty. */
  record Gap(int recordedFrom, int recordedTo, int replayedFrom, int replayedTo) {}

  private Alignment() {}

  static List<Gap> gaps(List<Value> recorded, List<Value> replayed) {
    int start = 0;
    int recordedEnd = recorded.size();
    int replayedEnd = replayed.size();
    while (start < Math.min(recordedEnd, replayedEnd)
        && recorded.get(start).equals(replayed.get(start))) {
      start++;
    }
    while (start < Math.min(recordedEnd, replayedEnd)
        && recorded.get(recordedEnd - 1).equals(replayed.get(replayedEnd - 1))) {
      recordedEnd--;
      replayedEnd--;
    }
    if (start == recordedEnd && start == replayedEnd) {
      return List.of();
    }
    return search(recorded, replayed, new Gap(start, recordedEnd, start, replayedEnd));
  }

  /** A round holds, for each diagonal x - y, the furthest x that so many edits reach. */
  private static List<Gap> search(List<Value> recorded, List<Value> replayed, Gap whole) {
    List<int[]> rounds = new ArrayList<>();
    int[] reach = new int[2 * MAX_EDITS + 3];
    reach[slot(1)] = whole.recordedFrom;
    for (int edits = 0; edits <= MAX_EDITS; edits++) {
      rounds.add(reach.clone());
      for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
        int x =
            inserts(reach, diagonal, edits)
                ? reach[slot(diagonal + 1)]
                : reach[slot(diagonal - 1)] + 1;
        while (x < whole.recordedTo
            && x - diagonal < whole.replayedTo
            && recorded.get(x).equals(replayed.get(x - diagonal))) {
          x++;
        }
        reach[slot(diagonal)] = x;
        if (x == whole.recordedTo && x - diagonal == whole.replayedTo) {
          return traceBack(rounds, diagonal);
        }
      }
    }
    return List.of(whole);
  }

  private static List<Gap> traceBack(List<int[]> rounds, int lastDiagonal) {
    List<Gap> gaps = new ArrayList<>();
    int diagonal = lastDiagonal;
    for (int edits = rounds.size() - 1; edits > 0; edits--) {
      boolean inserted = inserts(rounds.get(edits), diagonal, edits);
      diagonal += inserted ? 1 : -1;
      int x = rounds.get(edits)[slot(diagonal)];
      int y = x - diagonal;
      Gap gap = new Gap(x, inserted ? x : x + 1, y, inserted ? y + 1 : y);
      Gap next = gaps.isEmpty() ? null : gaps.get(gaps.size() - 1);
      if (next != null
          && next.recordedFrom == gap.recordedTo
          && next.replayedFrom == gap.replayedTo) {
        gaps.set(gaps.size() - 1, new Gap(x, next.recordedTo, y, next.replayedTo));
      } else {
        gaps.add(gap);
      }
    }
    Collections.reverse(gaps);
    return gaps;
  }

  private static boolean inserts(int[] reach, int diagonal, int edits) {
    return diagonal == -edits
        || (diagonal != edits && reach[slot(diagonal - 1)] < reach[slot(diagonal + 1)]);
  }

  private static int slot(int diagonal) {
    return diagonal + MAX_EDITS + 1;
  }
}
