package dev.repeater.agent.core.sample;

import dev.repeater.agent.core.option.Options;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.Sampling;
import java.util.ArrayList;
import java.util.List;

/** The agent's own options and one revision of the app's settings, taken together. */
public final class Policy {
  private final long sequence;
  private final Settings settings;
  private final List<EndpointPattern> ownInclude;
  private final List<EndpointPattern> exclude;
  private final boolean defaultExcludes;

  /** The patterns that name one path, and so lift a default exclude. */
  private final List<EndpointPattern> named = new ArrayList<>();

  private final List<EndpointPattern> rules = new ArrayList<>();

  /** One for each rule, and then the default's. */
  private final List<Sampling> samplings = new ArrayList<>();

  /** Likewise, what a rule's quotas are kept under when the settings change. */
  private final List<String> keys = new ArrayList<>();

  private final boolean records;
  private final boolean rations;

  Policy(long sequence, Options options, Settings settings) {
    this.sequence = sequence;
    this.settings = settings;
    ownInclude = options.include();
    exclude = new ArrayList<>(options.exclude());
    exclude.addAll(settings.exclude());
    defaultExcludes = options.defaultExcludes() && settings.defaultExcludes();
    for (EndpointRule rule : settings.endpoints()) {
      rules.add(rule.pattern());
      samplings.add(rule.sampling());
      keys.add(rule.pattern().toString());
    }
    Sampling fromConsole = settings.sample();
    samplings.add(fromConsole != null ? fromConsole : options.sampling());
    keys.add("");
    named.addAll(rules);
    named.addAll(ownInclude);
    named.addAll(settings.include());
    named.removeIf(pattern -> !pattern.isExact());
    records = samplings.stream().anyMatch(each -> !isNone(each));
    rations = samplings.stream().anyMatch(each -> !isNone(each) && !isAll(each));
  }

  static boolean isAll(Sampling sampling) {
    return sampling.share() >= 1;
  }

  static boolean isNone(Sampling sampling) {
    return !sampling.isRate() && sampling.share() == 0;
  }

  /** Grows with each policy of this agent. */
  public long sequence() {
    return sequence;
  }

  public boolean frozen() {
    return settings.frozen();
  }

  /** Returns whether any call could be recorded. */
  public boolean records() {
    return records;
  }

  /** Returns whether any endpoint has a rate or a share. */
  public boolean rations() {
    return rations;
  }

  public Sampling defaultSampling() {
    return sampling(rules.size());
  }

  /** Returns whether an exclude covers a call that an earlier policy had recorded. */
  public boolean excludes(Pick pick) {
    return !exclude.isEmpty() && (excludes(pick.address()) || pick.endpoint().isExcluded(this));
  }

  /** Returns whether it would have left such a call out for any reason but a quota. */
  public boolean refuses(Pick pick) {
    Address address = pick.address();
    return leavesOut(address)
        || pick.endpoint().isExcluded(this)
        || isNone(sampling(Math.min(rule(address), pick.endpoint().rule(this))));
  }

  boolean excludes(Address address) {
    return address.matchesAny(exclude);
  }

  /** Decides what can be decided before a call's route is known. */
  boolean leavesOut(Address address) {
    return excludes(address)
        || !(ownInclude.isEmpty() || address.matchesAny(ownInclude))
        || !(settings.include().isEmpty() || address.matchesAny(settings.include()))
        || (address.isHealthCheck() && appliesDefaultsTo(address));
  }

  boolean appliesDefaultsTo(Address address) {
    return defaultExcludes && !address.matchesAny(named);
  }

  /** Returns the number of the first rule that matches; the default comes last. */
  int rule(Address address) {
    int rule = 0;
    while (rule < rules.size() && !address.matches(rules.get(rule))) {
      rule++;
    }
    return rule;
  }

  Sampling sampling(int rule) {
    return samplings.get(rule);
  }

  List<String> keys() {
    return keys;
  }
}
