package dev.repeater.agent.core.record;

import dev.repeater.agent.core.sample.Pick;
import dev.repeater.agent.core.sample.Policy;
import org.jspecify.annotations.Nullable;

/**
 * Decides which recordings of earlier policies may still leave the JVM. An agent without a link
 * cannot know what the app's settings are, so what it took then must suit those that it is welcomed
 * with.
 */
final class Clearance {
  private final Policy policy;
  private final Policy welcome;

  /** What policies before this one took may have been taken while the app was frozen. */
  private final long frozenBefore;

  Clearance(Policy first) {
    this(first, first, 0);
  }

  private Clearance(Policy policy, Policy welcome, long frozenBefore) {
    this.policy = policy;
    this.welcome = welcome;
    this.frozenBefore = frozenBefore;
  }

  Clearance under(Policy next, boolean welcomed) {
    boolean frozenUnawares = welcomed && next.frozen() && !policy.frozen();
    return new Clearance(
        next, welcomed ? next : welcome, frozenUnawares ? next.sequence() : frozenBefore);
  }

  /** Returns the reason to drop a recording under, or null if it may be sent. */
  @Nullable String objection(Pick pick) {
    if (pick.policy() < frozenBefore) {
      return "frozen";
    }
    boolean excluded =
        (pick.policy() < policy.sequence() && policy.excludes(pick))
            || (pick.policy() < welcome.sequence() && welcome.refuses(pick));
    return excluded ? "excluded" : null;
  }
}
