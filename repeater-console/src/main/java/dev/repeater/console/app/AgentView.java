package dev.repeater.console.app;

import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Presence;
import java.time.Instant;
import java.util.Map;

/** A connected agent, as of its last heartbeat. */
public record AgentView(
    String instance,
    String app,
    String environment,
    String build,
    Mode mode,
    String host,
    String agentVersion,
    boolean ready,
    Map<String, Long> counts,
    Map<String, String> plugins,
    Instant lastSeen) {

  static AgentView of(Presence presence) {
    return new AgentView(
        presence.instance(),
        presence.app(),
        presence.environment(),
        presence.build(),
        presence.mode(),
        presence.host(),
        presence.agentVersion(),
        presence.ready(),
        presence.activity().counts(),
        presence.activity().plugins(),
        presence.lastSeen());
  }
}
