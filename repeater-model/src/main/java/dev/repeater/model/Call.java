package dev.repeater.model;

import org.jspecify.annotations.Nullable;

/** An entry call or a sub-call, as recorded or as replayed. */
public final class Call {
  public static final int NONE = -1;

  private final String kind;
  private final String operation;
  private final Effect effect;
  private final Payload request;
  private final @Nullable Payload response;
  private final @Nullable Payload error;
  private final @Nullable String label;
  private final @Nullable String site;
  private final String task;
  private final int parent;
  private final long startMicros;
  private final long durationMicros;
  private final @Nullable Match match;
  private final int matched;
  private final @Nullable String lender;
  private final int times;

  private Call(Builder builder) {
    kind = builder.kind;
    operation = builder.operation;
    effect = builder.effect;
    request = builder.request;
    response = builder.response;
    error = builder.error;
    label = builder.label;
    site = builder.site;
    task = builder.task;
    parent = builder.parent;
    startMicros = builder.startMicros;
    durationMicros = builder.durationMicros;
    match = builder.match;
    matched = builder.matched;
    lender = builder.lender;
    times = builder.times;
  }

  public static Builder builder(String kind, String operation, Payload request) {
    return new Builder(kind, operation, request);
  }

  public Builder toBuilder() {
    return builder(kind, operation, request)
        .effect(effect)
        .response(response)
        .error(error)
        .label(label)
        .site(site)
        .task(task)
        .parent(parent)
        .startMicros(startMicros)
        .durationMicros(durationMicros)
        .match(match)
        .matched(matched)
        .lender(lender)
        .times(times);
  }

  /** The family of library: "http", "sql" and so on. */
  public String kind() {
    return kind;
  }

  /** What is called, without its arguments: an endpoint, or the text of a SQL statement. */
  public String operation() {
    return operation;
  }

  public Effect effect() {
    return effect;
  }

  /** The arguments. Matching looks at these, the kind and the operation, and nothing else. */
  public Payload request() {
    return request;
  }

  /** The answer; absent when the call only threw, or never ended. */
  public @Nullable Payload response() {
    return response;
  }

  /** What was thrown: a tree with "type", "message" and whatever restores it. */
  public @Nullable Payload error() {
    return error;
  }

  /** A name that people know the call by, such as a MyBatis statement id. */
  public @Nullable String label() {
    return label;
  }

  /**
   * The application code that made the call. A recorded call has the site where its operation was
   * first seen.
   */
  public @Nullable String site() {
    return site;
  }

  /**
   * The path of the task that made the call: "" for the entry, "1.2" for the second task of its
   * first.
   */
  public String task() {
    return task;
  }

  /** The position of the sub-call that this one ran inside, or {@link #NONE}. */
  public int parent() {
    return parent;
  }

  /** When the call began, counted from the start of the entry call. */
  public long startMicros() {
    return startMicros;
  }

  public long durationMicros() {
    return durationMicros;
  }

  /** How a replay answered this sub-call; absent in a recording. */
  public @Nullable Match match() {
    return match;
  }

  /**
   * The position of the recorded sub-call that answered an exact or changed one, or {@link #NONE}.
   */
  public int matched() {
    return matched;
  }

  /** The id of the recording that a lent or borrowed read comes from. */
  public @Nullable String lender() {
    return lender;
  }

  /** How often its task made this read in a row with the same answer; 1 for any other call. */
  public int times() {
    return times;
  }

  public static final class Builder {
    private String kind;
    private String operation;
    private Effect effect = Effect.UNKNOWN;
    private Payload request;
    private @Nullable Payload response;
    private @Nullable Payload error;
    private @Nullable String label;
    private @Nullable String site;
    private String task = "";
    private int parent = NONE;
    private long startMicros;
    private long durationMicros;
    private @Nullable Match match;
    private int matched = NONE;
    private @Nullable String lender;
    private int times = 1;

    private Builder(String kind, String operation, Payload request) {
      this.kind = kind;
      this.operation = operation;
      this.request = request;
    }

    public Builder kind(String kind) {
      this.kind = kind;
      return this;
    }

    public Builder operation(String operation) {
      this.operation = operation;
      return this;
    }

    public Builder effect(Effect effect) {
      this.effect = effect;
      return this;
    }

    public Builder request(Payload request) {
      this.request = request;
      return this;
    }

    public Builder response(@Nullable Payload response) {
      this.response = response;
      return this;
    }

    public Builder error(@Nullable Payload error) {
      this.error = error;
      return this;
    }

    public Builder label(@Nullable String label) {
      this.label = label;
      return this;
    }

    public Builder site(@Nullable String site) {
      this.site = site;
      return this;
    }

    public Builder task(String task) {
      this.task = task;
      return this;
    }

    public Builder parent(int parent) {
      this.parent = parent;
      return this;
    }

    public Builder startMicros(long startMicros) {
      this.startMicros = startMicros;
      return this;
    }

    public Builder durationMicros(long durationMicros) {
      this.durationMicros = durationMicros;
      return this;
    }

    public Builder match(@Nullable Match match) {
      this.match = match;
      return this;
    }

    public Builder matched(int matched) {
      this.matched = matched;
      return this;
    }

    public Builder lender(@Nullable String lender) {
      this.lender = lender;
      return this;
    }

    public Builder times(int times) {
      this.times = times;
      return this;
    }

    public Call build() {
      return new Call(this);
    }
  }
}
