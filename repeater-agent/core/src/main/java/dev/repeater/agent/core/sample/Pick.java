package dev.repeater.agent.core.sample;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Why one call is being captured. It outlasts the session, for a later policy to look at. */
public final class Pick {
  private static final int OWN_BYTES = 128;

  private final long policy;
  private final String method;
  private final String context;
  private final String path;
  private final AtomicBoolean counted = new AtomicBoolean();
  private volatile @Nullable Endpoint endpoint;
  private volatile @Nullable Quota quota;
  private volatile long weight = 1;
  private volatile boolean called;

  Pick(Policy policy, Address address) {
    this.policy = policy.sequence();
    method = address.method;
    context = address.context;
    path = address.sent;
  }

  /** Returns the {@link Policy#sequence} of the policy that took the call. */
  public long policy() {
    return policy;
  }

  /** Returns true only once, to whoever is to put the call in the counts. */
  public boolean count() {
    return counted.compareAndSet(false, true);
  }

  /** Returns whether the call's endpoint is known, and wants it. */
  public boolean isSettled() {
    return endpoint != null;
  }

  public String endpointName() {
    return endpoint().name;
  }

  /** Notes that the call has used a dependency, as a static file does not. */
  public void madeSubCall() {
    called = true;
  }

  /** Returns how many calls the recording stands for. */
  public long weight() {
    return weight;
  }

  /** Leaves those calls to be stood for by the next recording. */
  public void lost() {
    Quota own = quota;
    if (own != null) {
      own.pass(weight);
    }
  }

  /** Returns about how much heap it holds. */
  public int bytes() {
    return OWN_BYTES + 2 * path.length();
  }

  void settle(Endpoint found, @Nullable Quota charged) {
    weight = charged == null ? 1 : charged.weigh();
    quota = charged;
    endpoint = found;
  }

  boolean hasSubCalls() {
    return called;
  }

  Endpoint endpoint() {
    return Objects.requireNonNull(endpoint);
  }

  Address address() {
    return new Address().set(method, context, path);
  }
}
