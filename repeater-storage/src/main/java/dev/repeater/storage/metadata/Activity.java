package dev.repeater.storage.metadata;

import java.util.Map;

/** The counts and the states of plugins in an agent's last heartbeat. */
public record Activity(Map<String, Long> counts, Map<String, String> plugins) {
  public static final Activity NONE = new Activity(Map.of(), Map.of());
}
