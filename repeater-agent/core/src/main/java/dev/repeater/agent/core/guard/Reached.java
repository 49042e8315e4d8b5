package dev.repeater.agent.core.guard;

import dev.repeater.agent.core.session.CallSites;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Reach.Reason;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts what the application went for. Each reason has its own room, so none crowds out another.
 */
final class Reached {
  static final int MOST_TARGETS = 50;
  static final String OTHERS = "(others)";
  private static final int LONGEST_TARGET = 300;

  private final Map<Reason, Map<String, Row>> rows = new EnumMap<>(Reason.class);

  /** Counts one visit by the current thread, whose stack is walked only for a new target. */
  void count(Reason reason, String kind, String target) {
    String shown =
        target.length() > LONGEST_TARGET ? target.substring(0, LONGEST_TARGET) + "..." : target;
    if (!countKnown(reason, kind, shown)) {
      add(reason, new Row(kind, shown, CallSites.current()));
    }
  }

  private synchronized boolean countKnown(Reason reason, String kind, String target) {
    Map<String, Row> known = rows.computeIfAbsent(reason, any -> new LinkedHashMap<>());
    Row row = known.get(kind + ' ' + target);
    if (row == null && known.size() >= MOST_TARGETS) {
      row = known.computeIfAbsent(kind + ' ' + OTHERS, any -> new Row(kind, OTHERS, null));
    }
    if (row != null) {
      row.count++;
    }
    return row != null;
  }

  private synchronized void add(Reason reason, Row row) {
    if (!countKnown(reason, row.kind, row.target)) {
      row.count++;
      rows.computeIfAbsent(reason, any -> new LinkedHashMap<>())
          .put(row.kind + ' ' + row.target, row);
    }
  }

  synchronized List<Reach> snapshot() {
    List<Reach> all = new ArrayList<>();
    for (Map.Entry<Reason, Map<String, Row>> reason : rows.entrySet()) {
      for (Row row : reason.getValue().values()) {
        all.add(new Reach(reason.getKey(), row.kind, row.target, row.site, row.count));
      }
    }
    return all;
  }

  private static final class Row {
    final String kind;
    final String target;
    final @Nullable String site;
    long count;

    Row(String kind, String target, @Nullable String site) {
      this.kind = kind;
      this.target = target;
      this.site = site;
    }
  }
}
