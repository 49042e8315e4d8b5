package dev.repeater.agent.core.record;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.pressure.Pressure;
import dev.repeater.agent.core.pressure.Strain;
import dev.repeater.agent.core.sample.Intake;
import dev.repeater.agent.core.sample.Pick;
import dev.repeater.agent.core.sample.Policy;
import dev.repeater.agent.core.sample.Sampler;
import dev.repeater.agent.core.session.CallSites;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Log;
import dev.repeater.model.link.Settings;
import java.security.AllPermission;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The way from a sampled call to the outbox, and what shuts it. */
final class Line implements Intake {
  final Sampler sampler;
  final Outbox outbox;
  final Memory memory = new Memory(shareOfHeap(8, 64));
  final CallSites sites = new CallSites();

  private final Sessions sessions;
  private final Counts counts;
  private final Log log;
  private final Admission admission;
  private final Packer packer;
  private final AtomicLong lastStart = new AtomicLong();
  private volatile Clearance clearance;
  private volatile @Nullable Pressure pressure;
  private volatile boolean linked;

  Line(
      Options options,
      Identity identity,
      Sessions sessions,
      Counts counts,
      Log log,
      Admission admission,
      LongSupplier nanoClock) {
    this.sessions = sessions;
    this.counts = counts;
    this.log = log;
    this.admission = admission;
    sampler = new Sampler(options, counts, this, nanoClock);
    clearance = new Clearance(sampler.policy());
    outbox = new Outbox(shareOfHeap(16, 32), counts);
    packer = new Packer(identity, outbox, counts);
  }

  private static long shareOfHeap(int divisor, long mostMebibytes) {
    return Math.min(Runtime.getRuntime().maxMemory() / divisor, mostMebibytes << 20);
  }

  @Override
  public boolean closed() {
    return !admission.admits() || sampler.policy().frozen();
  }

  @Override
  public @Nullable String refusal(boolean dispensable) {
    Strain strain = shortageOfMemory();
    if (strain != null) {
      return strain.reason();
    }
    if (outbox.isFull()) {
      return "backlog";
    }
    if (isRestricted()) {
      log.once("nothing is recorded until the security manager grants the agent's jar everything");
      return "security-manager";
    }
    return dispensable && has(Strain.CPU) ? Strain.CPU.reason() : null;
  }

  /** A recorded call's callbacks run above the agent's frames, and so with its permissions only. */
  @SuppressWarnings("removal") // Applications still have one, up to Java 23.
  private static boolean isRestricted() {
    SecurityManager manager = System.getSecurityManager();
    try {
      if (manager != null) {
        manager.checkPermission(new AllPermission());
      }
      return false;
    } catch (SecurityException denied) {
      return true;
    }
  }

  @Override
  public @Nullable Task open(String kind, String codec, Pick pick) {
    // In microseconds and never the same twice, so that ids keep the order of arrival.
    long start =
        lastStart.accumulateAndGet(
            System.currentTimeMillis() * 1000, (last, now) -> Math.max(last + 1, now));
    return admission.admit(new RecordSession(this, sessions, kind, codec, pick, start).open());
  }

  /** Counts a session as it is dropped, though its call may run on for long. */
  void dropped(Pick pick, String reason) {
    if (pick.count()) {
      counts.sampled();
      counts.dropped(reason, 1);
      pick.lost();
    }
  }

  /** Takes a whole session from the application's thread, and wakes nobody. */
  void finished(RecordSession session) {
    if (session.pick.count()) {
      counts.sampled();
    }
    packer.offer(session);
  }

  void configure(Settings settings) {
    Policy policy = sampler.next(settings);
    Clearance next = clearance.under(policy, !linked);
    linked = true;
    // In this order, so that nothing leaves the outbox before it has been looked at again.
    outbox.holdFor(next);
    clearance = next;
    sampler.enforce(policy);
  }

  void disconnected() {
    linked = false;
    outbox.use(null);
  }

  void tick(boolean last) {
    watchPressure();
    packer.work(clearance, last);
    Strain strain = shortageOfMemory();
    if (strain != null) {
      sessions.dropAll(strain.reason());
      packer.rest();
    }
    if (strain == Strain.HEAP) {
      outbox.dropWaiting(strain.reason());
    }
  }

  private void watchPressure() {
    Policy policy = sampler.policy();
    long now = System.nanoTime();
    Pressure known = pressure;
    if (known != null) {
      known.measure(now, policy.rations());
    } else if (lastStart.get() != 0) {
      // A JVM that records nothing has nothing to give up, and is spared the management classes.
      pressure = Pressure.ofThisJvm(log, now);
    }
  }

  private @Nullable Strain shortageOfMemory() {
    return has(Strain.HEAP) ? Strain.HEAP : has(Strain.GC) ? Strain.GC : null;
  }

  private boolean has(Strain strain) {
    Pressure known = pressure;
    return known != null && known.has(strain);
  }

  List<String> troubles() {
    Pressure known = pressure;
    return known == null ? Collections.emptyList() : known.troubles();
  }

  boolean idle() {
    return sessions.isEmpty() && packer.isEmpty() && outbox.isEmpty();
  }

  void close() {
    packer.close();
  }
}
