package dev.repeater.diff.compare;

import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the differences between two trees, in the order of the recorded one. */
public final class Comparison {
  public static final int MAX_CHANGES = 100;

  /** Keeps one field of a long list's items from using up the changes, which would hide others. */
  private static final int MAX_CHANGES_IN_LIST = 20;

  private static final int MAX_REORDERED = 10_000;

  private final List<Change> changes = new ArrayList<>();
  private final List<Object> recordedPath = new ArrayList<>();
  private final List<Object> replayedPath = new ArrayList<>();

  private Comparison() {}

  /** Returns no change exactly when the trees are equal, and never more than the maximum. */
  public static List<Change> of(Value recorded, Value replayed) {
    Comparison comparison = new Comparison();
    comparison.compare(recorded, replayed);
    return comparison.changes;
  }

  private void compare(@Nullable Value recorded, @Nullable Value replayed) {
    if (recorded == null
        || replayed == null
        || recorded.kind() != replayed.kind()
        || !Objects.equals(recorded.type(), replayed.type())) {
      add(recorded, replayed);
    } else if (recorded.kind() == Kind.OBJECT) {
      objects(recorded.fields(), replayed.fields());
    } else if (recorded.kind() == Kind.LIST) {
      lists(recorded, replayed);
    } else if (!recorded.equals(replayed)) {
      add(recorded, replayed);
    }
  }

  private void objects(Map<String, Value> recorded, Map<String, Value> replayed) {
    recorded.forEach((name, value) -> descend(name, name, value, replayed.get(name)));
    replayed.forEach(
        (name, value) -> {
          if (!recorded.containsKey(name)) {
            descend(name, name, null, value);
          }
        });
  }

  private void lists(Value recordedList, Value replayedList) {
    List<Value> recorded = recordedList.items();
    List<Value> replayed = replayedList.items();
    List<Alignment.Gap> gaps = Alignment.gaps(recorded, replayed);
    if (!gaps.isEmpty() && isReordered(recorded, replayed)) {
      add(recordedList, replayedList);
      return;
    }
    int limit = changes.size() + MAX_CHANGES_IN_LIST;
    for (Alignment.Gap gap : gaps) {
      for (int i = gap.recordedFrom(), j = gap.replayedFrom();
          (i < gap.recordedTo() || j < gap.replayedTo()) && changes.size() < limit;
          i++, j++) {
        descend(
            i,
            j,
            i < gap.recordedTo() ? recorded.get(i) : null,
            j < gap.replayedTo() ? replayed.get(j) : null);
      }
    }
  }

  private static boolean isReordered(List<Value> recorded, List<Value> replayed) {
    if (recorded.size() != replayed.size() || recorded.size() > MAX_REORDERED) {
      return false;
    }
    Map<Value, Integer> left = new HashMap<>();
    recorded.forEach(item -> left.merge(item, 1, Integer::sum));
    for (Value item : replayed) {
      if (left.merge(item, -1, Integer::sum) < 0) {
        return false;
      }
    }
    return true;
  }

  private void descend(
      Object recordedStep,
      Object replayedStep,
      @Nullable Value recorded,
      @Nullable Value replayed) {
    if (changes.size() < MAX_CHANGES) {
      recordedPath.add(recordedStep);
      replayedPath.add(replayedStep);
      compare(recorded, replayed);
      recordedPath.remove(recordedPath.size() - 1);
      replayedPath.remove(replayedPath.size() - 1);
    }
  }

  private void add(@Nullable Value recorded, @Nullable Value replayed) {
    changes.add(
        new Change(List.copyOf(recordedPath), List.copyOf(replayedPath), recorded, replayed));
  }
}
