package dev.repeater.model.link;

import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An app's settings. The console welcomes an agent with them, and sends them whole on each change.
 */
public final class Settings implements Message {
  public static final Settings DEFAULTS = builder().build();

  private final long revision;
  private final boolean frozen;
  private final @Nullable Sampling sample;
  private final List<EndpointRule> endpoints;
  private final List<EndpointPattern> include;
  private final List<EndpointPattern> exclude;
  private final boolean defaultExcludes;
  private final List<HostPattern> allow;

  private Settings(Builder from) {
    revision = from.revision;
    frozen = from.frozen;
    sample = from.sample;
    endpoints = Collections.unmodifiableList(from.endpoints);
    include = Collections.unmodifiableList(from.include);
    exclude = Collections.unmodifiableList(from.exclude);
    defaultExcludes = from.defaultExcludes;
    allow = Collections.unmodifiableList(from.allow);
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Grows with each change, and is 0 before the first. */
  public long revision() {
    return revision;
  }

  /** Whether all of the app's recording agents are frozen, those that connect later too. */
  public boolean frozen() {
    return frozen;
  }

  /** The sampling of endpoints that have no rule. It overrides each agent's own option. */
  public @Nullable Sampling sample() {
    return sample;
  }

  /** The first rule that matches applies. */
  public List<EndpointRule> endpoints() {
    return endpoints;
  }

  /** If there are any, only these are recorded. An agent's own option narrows them further. */
  public List<EndpointPattern> include() {
    return include;
  }

  /** Never recorded, whatever else is said. */
  public List<EndpointPattern> exclude() {
    return exclude;
  }

  /** Whether health checks and static files are left out. */
  public boolean defaultExcludes() {
    return defaultExcludes;
  }

  /** What a mocked replay may really reach, besides the hosts in an agent's own option. */
  public List<HostPattern> allow() {
    return allow;
  }

  public static final class Builder {
    private long revision;
    private boolean frozen;
    private @Nullable Sampling sample;
    private List<EndpointRule> endpoints = Collections.emptyList();
    private List<EndpointPattern> include = Collections.emptyList();
    private List<EndpointPattern> exclude = Collections.emptyList();
    private boolean defaultExcludes = true;
    private List<HostPattern> allow = Collections.emptyList();

    private Builder() {}

    public Builder revision(long value) {
      revision = value;
      return this;
    }

    public Builder frozen(boolean value) {
      frozen = value;
      return this;
    }

    public Builder sample(@Nullable Sampling value) {
      sample = value;
      return this;
    }

    public Builder endpoints(List<EndpointRule> value) {
      endpoints = value;
      return this;
    }

    public Builder include(List<EndpointPattern> value) {
      include = value;
      return this;
    }

    public Builder exclude(List<EndpointPattern> value) {
      exclude = value;
      return this;
    }

    public Builder defaultExcludes(boolean value) {
      defaultExcludes = value;
      return this;
    }

    public Builder allow(List<HostPattern> value) {
      allow = value;
      return this;
    }

    public Settings build() {
      return new Settings(this);
    }
  }
}
