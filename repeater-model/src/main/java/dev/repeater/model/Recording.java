package dev.repeater.model;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry call with everything that it asked of the outside world. */
public final class Recording {
  private final String id;
  private final String app;
  private final Call entry;
  private final String environment;
  private final String build;
  private final String origin;
  private final String instance;
  private final @Nullable String traceId;
  private final @Nullable String parentCall;
  private final double weight;
  private final boolean first;
  private final @Nullable String incomplete;
  private final @Nullable String region;
  private final List<Call> calls;
  private final List<Draw> draws;

  private Recording(Builder builder) {
    id = builder.id;
    app = builder.app;
    entry = builder.entry;
    environment = builder.environment;
    build = builder.build;
    origin = builder.origin;
    instance = builder.instance;
    traceId = builder.traceId;
    parentCall = builder.parentCall;
    weight = builder.weight;
    first = builder.first;
    incomplete = builder.incomplete;
    region = builder.region;
    calls = Collections.unmodifiableList(builder.calls);
    draws = Collections.unmodifiableList(builder.draws);
  }

  public static Builder builder(String id, String app, Call entry) {
    return new Builder(id, app, entry);
  }

  public Builder toBuilder() {
    return builder(id, app, entry)
        .environment(environment)
        .build(build)
        .origin(origin)
        .instance(instance)
        .traceId(traceId)
        .parentCall(parentCall)
        .weight(weight)
        .first(first)
        .incomplete(incomplete)
        .region(region)
        .calls(calls)
        .draws(draws);
  }

  /** See {@link RecordingIds}. */
  public String id() {
    return id;
  }

  public String app() {
    return app;
  }

  /** The call that the application served; its operation is the endpoint. */
  public Call entry() {
    return entry;
  }

  public String environment() {
    return environment;
  }

  public String build() {
    return build;
  }

  /** How the recording came to be: "agent" for live traffic. */
  public String origin() {
    return origin;
  }

  /** The process that recorded it. Recordings of one instance saw the same caches. */
  public String instance() {
    return instance;
  }

  /** The id that the caller's tracer gave the request. */
  public @Nullable String traceId() {
    return traceId;
  }

  /** The id of the span that the request came from. */
  public @Nullable String parentCall() {
    return parentCall;
  }

  /** How many requests this recording stands for, given the sampling. */
  public double weight() {
    return weight;
  }

  /**
   * Whether it is among the first of its endpoint, or the first to use an operation, in its
   * process. Such recordings filled the caches that later ones rely on.
   */
  public boolean first() {
    return first;
  }

  /** Why something is missing from it, or null when it is whole. */
  public @Nullable String incomplete() {
    return incomplete;
  }

  /** The default time zone, locale and charset of the recorded process, in words, if known. */
  public @Nullable String region() {
    return region;
  }

  /** The sub-calls in the order that they began. */
  public List<Call> calls() {
    return calls;
  }

  public List<Draw> draws() {
    return draws;
  }

  public Instant startedAt() {
    return RecordingIds.time(id);
  }

  public String endpoint() {
    return entry.operation();
  }

  public static final class Builder {
    private String id;
    private String app;
    private Call entry;
    private String environment = "default";
    private String build = "unknown";
    private String origin = "agent";
    private String instance = "";
    private @Nullable String traceId;
    private @Nullable String parentCall;
    private double weight = 1;
    private boolean first;
    private @Nullable String incomplete;
    private @Nullable String region;
    private List<Call> calls = Collections.emptyList();
    private List<Draw> draws = Collections.emptyList();

    private Builder(String id, String app, Call entry) {
      this.id = id;
      this.app = app;
      this.entry = entry;
    }

    public Builder id(String id) {
      this.id = id;
      return this;
    }

    public Builder app(String app) {
      this.app = app;
      return this;
    }

    public Builder entry(Call entry) {
      this.entry = entry;
      return this;
    }

    public Builder environment(String environment) {
      this.environment = environment;
      return this;
    }

    public Builder build(String build) {
      this.build = build;
      return this;
    }

    public Builder origin(String origin) {
      this.origin = origin;
      return this;
    }

    public Builder instance(String instance) {
      this.instance = instance;
      return this;
    }

    public Builder traceId(@Nullable String traceId) {
      this.traceId = traceId;
      return this;
    }

    public Builder parentCall(@Nullable String parentCall) {
      this.parentCall = parentCall;
      return this;
    }

    public Builder weight(double weight) {
      this.weight = weight;
      return this;
    }

    public Builder first(boolean first) {
      this.first = first;
      return this;
    }

    public Builder incomplete(@Nullable String incomplete) {
      this.incomplete = incomplete;
      return this;
    }

    public Builder region(@Nullable String region) {
      this.region = region;
      return this;
    }

    public Builder calls(List<Call> calls) {
      this.calls = calls;
      return this;
    }

    public Builder draws(List<Draw> draws) {
      this.draws = draws;
      return this;
    }

    public Recording build() {
      return new Recording(this);
    }
  }
}
