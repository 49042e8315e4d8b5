package dev.repeater.agent.core.status;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;

/** The totals that explain where an application's calls went. */
public final class Counts {
  private final LongAdder seen = new LongAdder();
  private final LongAdder excluded = new LongAdder();
  private final LongAdder sampled = new LongAdder();
  private final LongAdder sent = new LongAdder();
  private final Map<String, Long> dropped = new ConcurrentSkipListMap<>();

  public void seen() {
    seen.increment();
  }

  public boolean anySeen() {
    return seen.sum() > 0;
  }

  public void excluded() {
    excluded.increment();
  }

  public void sampled() {
    sampled.increment();
  }

  public void sent(int count) {
    sent.add(count);
  }

  public void dropped(String reason, int count) {
    dropped.merge(reason, (long) count, Long::sum);
  }

  public Map<String, Long> snapshot() {
    Map<String, Long> all = new LinkedHashMap<>();
    all.put("seen", seen.sum());
    all.put("excluded", excluded.sum());
    all.put("sampled", sampled.sum());
    all.put("sent", sent.sum());
    dropped.forEach((reason, count) -> all.put("dropped." + reason, count));
    return all;
  }
}
