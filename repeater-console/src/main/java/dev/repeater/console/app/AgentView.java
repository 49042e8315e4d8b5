package dev.repeater.console.app;

import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Activity;
import dev.repeater.storage.metadata.Presence;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A connected agent, as of its last heartbeat.
 *
 * @param state absent until its first heartbeat
 * @param settingsApplied whether its revision is the app's latest
 */
public record AgentView(
    String instance,
    String app,
    String environment,
    String build,
    Mode mode,
    String host,
    long pid,
    String javaVersion,
    String agentVersion,
    Heartbeat.@Nullable State state,
    boolean ready,
    String sample,
    String region,
    long revision,
    boolean settingsApplied,
    Map<String, Long> counts,
    Map<String, String> plugins,
    List<String> troubles,
    List<Activity.Reached> reached,
    Instant lastSeen) {
  private static final String DROPPED = "dropped.";

  public static AgentView of(Presence presence, long latestRevision) {
    Activity activity = presence.activity();
    return new AgentView(
        presence.instance(),
        presence.app(),
        presence.environment(),
        presence.build(),
        presence.mode(),
        presence.host(),
        presence.pid(),
        presence.javaVersion(),
        presence.agentVersion(),
        activity.state(),
        presence.ready(),
        activity.sample(),
        activity.region(),
        activity.revision(),
        activity.state() != null && activity.revision() >= latestRevision,
        activity.counts(),
        activity.plugins(),
        activity.troubles(),
        activity.reached(),
        presence.lastSeen());
  }

  public long count(String name) {
    return counts.getOrDefault(name, 0L);
  }

  /** Returns how many recordings were lost for each reason, those that the server rejected too. */
  public Map<String, Long> drops() {
    Map<String, Long> drops = new TreeMap<>();
    counts.forEach(
        (name, count) -> {
          if (count > 0 && (name.startsWith(DROPPED) || name.equals("rejected"))) {
            drops.put(name.replace(DROPPED, ""), count);
          }
        });
    return drops;
  }

  public long dropped() {
    return drops().values().stream().mapToLong(Long::longValue).sum();
  }
}
