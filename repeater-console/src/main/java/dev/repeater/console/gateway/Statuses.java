package dev.repeater.console.gateway;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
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
  private static final int REMEMBERED_CHARS = 1 << 20;
  private static final Pattern ADDRESS = Pattern.compile("([\\w.-]{1,253})(:[0-9]{1,5})");

  /** A fleet repeats the same few texts in every heartbeat, and masking is the dear part of one. */
  private final LoadingCache<String, String> masked =
      Caffeine.newBuilder()
          .maximumWeight(REMEMBERED_CHARS)
          .weigher((String text, String safe) -> 64 + text.length())
          .executor(Runnable::run)
          .build(Lines::untrusted);

  Activity activity(Heartbeat status, long rejected) {
    Map<String, Long> counts = bounded(status.counts(), count -> Math.max(0, count));
    if (rejected > 0) {
      counts.put("rejected", rejected);
    }
    return new Activity(
        status.state(),
        status.revision(),
        masked.get(status.sample()),
        masked.get(status.region()),
        counts,
        bounded(status.plugins(), masked::get),
        status.troubles().stream().limit(MAX_TROUBLES).map(masked::get).toList(),
        status.reached().stream().limit(MAX_ENTRIES).map(this::reached).toList());
  }

  private Activity.Reached reached(Reach reach) {
    String site = reach.site();
    return new Activity.Reached(
        reach.reason(),
        masked.get(reach.kind()),
        target(reach.target()),
        site == null ? null : masked.get(site),
        reach.count());
  }

  /** Masked whole, "auth:8080" would lose its port as though that were a password. */
  private String target(String text) {
    Matcher address = ADDRESS.matcher(text);
    return address.matches() ? masked.get(address.group(1)) + address.group(2) : masked.get(text);
  }

  private <V> Map<String, V> bounded(Map<String, V> given, UnaryOperator<V> clean) {
    Map<String, V> kept = new TreeMap<>();
    given.entrySet().stream()
        .limit(MAX_ENTRIES)
        .forEach(entry -> kept.put(masked.get(entry.getKey()), clean.apply(entry.getValue())));
    return kept;
  }
}
