package dev.repeater.model.settings;

/** The sampling of each endpoint that a pattern chooses. */
public final class EndpointRule {
  private final EndpointPattern pattern;
  private final Sampling sampling;

  public EndpointRule(EndpointPattern pattern, Sampling sampling) {
    this.pattern = pattern;
    this.sampling = sampling;
  }

  public EndpointPattern pattern() {
    return pattern;
  }

  public Sampling sampling() {
    return sampling;
  }
}
