package dev.repeater.storage.metadata;

import dev.repeater.model.link.Mode;
import java.time.Duration;
import java.time.Instant;

/**
 * An agent that is connected to some console.
 *
 * @param link tells one connection of the instance from its next
 */
public record Presence(
    String app,
    String instance,
    String link,
    String environment,
    String build,
    Mode mode,
    String host,
    long pid,
    String javaVersion,
    String agentVersion,
    boolean ready,
    Activity activity,
    Instant lastSeen) {

  /** How long an agent counts as present without a heartbeat. */
  public static final Duration EXPIRY = Duration.ofSeconds(45);
}
