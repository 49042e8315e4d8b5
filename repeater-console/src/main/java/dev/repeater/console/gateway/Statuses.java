package dev.repeater.console.gateway;

import dev.repeater.console.text.Lines;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Reach;
import dev.repeater.storage.metadata.Activity;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a heartbeat into what is stored in the clear: masked, and bounded in size. */
final class Statuses {
  private static final int MAX_ENTRIES = 200;
  private static final int MAX_TROUBLES = 20;
  private static final Pattern ADDRESS = Pattern.compile("([\\w.-]{1,253})(:[0-9]{1,5})");

  private Statuses() {}

  static Activity activity(Heartbeat status, long rejected) {
    Map<String, Long> counts = bounded(status.counts(), count -> Math.max(0, count));
    if (rejected > 0) {
      counts.put("rejected", rejected);
    }
    return new Activity(
        status.state(),
        status.revision(),
        Lines.untrusted(status.sample()),
        Lines.untrusted(status.region()),
        counts,
        bounded(status.plugins(), Lines::untrusted),
        status.troubles().stream().limit(MAX_TROUBLES).map(Lines::untrusted).toList(),
        status.reached().stream().limit(MAX_ENTRIES).map(Statuses::reached).toList());
  }

  private static Activity.Reached reached(Reach reach) {
    String site = reach.site();
    return new Activity.Reached(
        reach.reason(),
        Lines.untrusted(reach.kind()),
        target(reach.target()),
        site == null ? null : Lines.untrusted(site),
        reach.count());
  }

  /** Masked whole, "auth:8080" would lose its port as though that were a password. */
  private static String target(String text) {
    Matcher address = ADDRESS.matcher(text);
    return address.matches()
        ? Lines.untrusted(address.group(1)) + address.group(2)
        : Lines.untrusted(text);
  }

  private static <V> Map<String, V> bounded(Map<String, V> given, UnaryOperator<V> clean) {
    Map<String, V> kept = new TreeMap<>();
    given.entrySet().stream()
        .limit(MAX_ENTRIES)
        .forEach(entry -> kept.put(Lines.untrusted(entry.getKey()), clean.apply(entry.getValue())));
    return kept;
  }
}
