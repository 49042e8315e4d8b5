package dev.repeater.model.link;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * An agent's status, sent after the welcome, every few seconds, and when its state or its settings
 * change. The console answers each with an {@link Ack} of batch 0.
 */
public final class Heartbeat implements Message {
  private final State state;
  private final boolean ready;
  private final long revision;
  private final String sample;
  private final String region;
  private final Map<String, Long> counts;
  private final Map<String, String> plugins;
  private final List<String> troubles;
  private final List<Reach> reached;

  private Heartbeat(Builder from) {
    state = from.state;
    ready = from.ready;
    revision = from.revision;
    sample = from.sample;
    region = from.region;
    counts = Collections.unmodifiableMap(from.counts);
    plugins = Collections.unmodifiableMap(from.plugins);
    troubles = Collections.unmodifiableList(from.troubles);
    reached = Collections.unmodifiableList(from.reached);
  }

  public static Builder builder() {
    return new Builder();
  }

  public State state() {
    return state;
  }

  /** Whether the application can take a replayed call now. */
  public boolean ready() {
    return ready;
  }

  /** That of the {@link Settings} in force. */
  public long revision() {
    return revision;
  }

  /** The sampling in force for endpoints that have no rule; empty in replay mode. */
  public String sample() {
    return sample;
  }

  /** The JVM's time zone, locale and charset, as a recording names them. */
  public String region() {
    return region;
  }

  /**
   * Totals since the agent started: "seen", "excluded", "sampled", "sent", and "dropped." followed
   * by each reason.
   */
  public Map<String, Long> counts() {
    return counts;
  }

  /**
   * The state of each plugin by name: "active", "idle" while its library has not been used, or
   * "skipped: " or "suspended: " and the reason.
   */
  public Map<String, String> plugins() {
    return plugins;
  }

  /** What holds the agent back now, such as pressure on the heap: one sentence each. */
  public List<String> troubles() {
    return troubles;
  }

  public List<Reach> reached() {
    return reached;
  }

  public enum State {
    /** Connected, with nothing woven until it is started. */
    STANDBY,
    ACTIVE,
    /** Woven, with no hook running until it is resumed. */
    FROZEN
  }

  public static final class Builder {
    private State state = State.ACTIVE;
    private boolean ready;
    private long revision;
    private String sample = "";
    private String region = "";
    private Map<String, Long> counts = Collections.emptyMap();
    private Map<String, String> plugins = Collections.emptyMap();
    private List<String> troubles = Collections.emptyList();
    private List<Reach> reached = Collections.emptyList();

    private Builder() {}

    public Builder state(State value) {
      state = value;
      return this;
    }

    public Builder ready(boolean value) {
      ready = value;
      return this;
    }

    public Builder revision(long value) {
      revision = value;
      return this;
    }

    public Builder sample(String value) {
      sample = value;
      return this;
    }

    public Builder region(String value) {
      region = value;
      return this;
    }

    public Builder counts(Map<String, Long> value) {
      counts = value;
      return this;
    }

    public Builder plugins(Map<String, String> value) {
      plugins = value;
      return this;
    }

    public Builder troubles(List<String> value) {
      troubles = value;
      return this;
    }

    public Builder reached(List<Reach> value) {
      reached = value;
      return this;
    }

    public Heartbeat build() {
      return new Heartbeat(this);
    }
  }
}
