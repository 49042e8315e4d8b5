package dev.repeater.model.link;

import java.util.Collections;
import java.util.Map;

/**
 * An agent's status, sent after the welcome, every few seconds, and when it becomes ready. The
 * console answers each with an {@link Ack} of batch 0.
 */
public final class Heartbeat implements Message {
  private final boolean ready;
  private final Map<String, Long> counts;
  private final Map<String, String> plugins;

  public Heartbeat(boolean ready, Map<String, Long> counts, Map<String, String> plugins) {
    this.ready = ready;
    this.counts = Collections.unmodifiableMap(counts);
    this.plugins = Collections.unmodifiableMap(plugins);
  }

  /** Whether the application can take a replayed call now. */
  public boolean ready() {
    return ready;
  }

  /**
   * Totals since the agent started: "seen", "sampled", "sent", and "dropped." followed by each
   * reason.
   */
  public Map<String, Long> counts() {
    return counts;
  }

  /**
   * The state of each plugin by name: "active", "idle" while its library has not been used, or
   * "skipped: " and the reason.
   */
  public Map<String, String> plugins() {
    return plugins;
  }
}
