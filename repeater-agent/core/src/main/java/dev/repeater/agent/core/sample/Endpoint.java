package dev.repeater.agent.core.sample;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A name that recordings are kept under, with a quota for each rule that its calls fall under. */
final class Endpoint {
  final String name;

  private final Address address;
  private final Map<String, Quota> quotas = new ConcurrentHashMap<>(2);
  private volatile @Nullable Ruling ruling;

  /** Takes no method for an endpoint that is not addressed by a path. */
  Endpoint(String method, String context, String template) {
    name = name(method, template);
    address = new Address().set(method, context, template);
  }

  static String name(String method, String template) {
    return method.isEmpty() ? template : method + ' ' + template;
  }

  boolean isExcluded(Policy policy) {
    return under(policy).excluded;
  }

  int rule(Policy policy) {
    return under(policy).rule;
  }

  Quota quota(Policy policy, int rule, long now) {
    String key = policy.keys().get(rule);
    Quota quota = quotas.get(key);
    return quota != null ? quota : add(policy, key, now);
  }

  private Quota add(Policy policy, String key, long now) {
    quotas.keySet().retainAll(policy.keys());
    Quota fresh = new Quota(now);
    Quota raced = quotas.putIfAbsent(key, fresh);
    return raced != null ? raced : fresh;
  }

  private Ruling under(Policy policy) {
    Ruling known = ruling;
    if (known == null || known.sequence != policy.sequence()) {
      known = new Ruling(policy.sequence(), policy.excludes(address), policy.rule(address));
      ruling = known;
    }
    return known;
  }

  /** What one policy says about the name. */
  private static final class Ruling {
    final long sequence;
    final boolean excluded;
    final int rule;

    Ruling(long sequence, boolean excluded, int rule) {
      this.sequence = sequence;
      this.excluded = excluded;
      this.rule = rule;
    }
  }
}
