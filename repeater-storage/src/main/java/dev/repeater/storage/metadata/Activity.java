package dev.repeater.storage.metadata;

import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Reach;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An agent's last heartbeat, with its text already masked.
 *
 * @param state absent until the first heartbeat on a link
 * @param revision that of the app's settings which are in force
 */
public record Activity(
    Heartbeat.@Nullable State state,
    long revision,
    String sample,
    String region,
    Map<String, Long> counts,
    Map<String, String> plugins,
    List<String> troubles,
    List<Reached> reached) {
  public static final Activity NONE =
      new Activity(null, 0, "", "", Map.of(), Map.of(), List.of(), List.of());

  /** The stored form of a {@link Reach}. */
  public record Reached(
      Reach.Reason reason, String kind, String target, @Nullable String site, long count) {}

  public long count(String name) {
    return counts.getOrDefault(name, 0L);
  }
}
