package dev.repeater.agent.core.guard;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.settings.HostPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps a replaying JVM from everything real, from its first attempt on. */
public final class ReplayGuard extends CountingGuard {
  private static final int MOST_INITIALISED = 1000;

  private final List<HostPattern> ownHosts;
  private final Set<Thread> vouching = ConcurrentHashMap.newKeySet();

  /** By address, the initialiser that last went for it, and may have left that to other threads. */
  private final Map<String, Thread> initialised = new ConcurrentHashMap<>();

  private volatile List<HostPattern> hosts;
  private volatile boolean guarding;

  /** Takes the hosts that the agent's own option allows. */
  public ReplayGuard(List<HostPattern> ownHosts) {
    this.ownHosts = ownHosts;
    hosts = ownHosts;
  }

  /** Ends the application's start-up. Nothing undoes that. */
  public void close() {
    guarding = true;
  }

  /** Replaces the hosts that the console allows. */
  public void allow(List<HostPattern> consoleHosts) {
    List<HostPattern> all = new ArrayList<>(ownHosts);
    all.addAll(consoleHosts);
    hosts = all;
  }

  @Override
  public boolean guarding() {
    return guarding;
  }

  @Override
  public boolean vouch(boolean vouched) {
    Thread thread = Thread.currentThread();
    return vouched ? !vouching.add(thread) : vouching.remove(thread);
  }

  @Override
  public boolean allows(String kind, String target, Effect effect) {
    if (vouching.contains(Thread.currentThread())) {
      return true;
    }
    Task attempt = attempt();
    if (guarding && attempt == null && !effect.mayWrite()) {
      return true;
    }
    if (!guarding || (effect != Effect.WRITE && isForInitialiser(kind, target, attempt))) {
      reached.count(Reason.START_UP, kind, target);
      return true;
    }
    reached.count(Reason.BLOCKED, kind, target);
    note(attempt, kind, target, effect, Match.BLOCKED);
    return false;
  }

  @Override
  public boolean allowsHost(String name, @Nullable String address, int port) {
    String target = target(name, port);
    if (!guarding || !isAllowed(name, address, port)) {
      return allows(SOCKET, target, Effect.UNKNOWN);
    }
    reached.count(Reason.ALLOWED, SOCKET, target);
    note(attempt(), SOCKET, target, Effect.UNKNOWN, Match.ALLOWED);
    return true;
  }

  private boolean isAllowed(String name, @Nullable String address, int port) {
    for (HostPattern host : hosts) {
      if (host.matches(name, port) || (address != null && host.matches(address, port))) {
        return true;
      }
    }
    return false;
  }

  /** A client that an initialiser sets up may connect on threads of its own, while that waits. */
  private boolean isForInitialiser(String kind, String target, @Nullable Task attempt) {
    if (initialising()) {
      if (kind.equals(SOCKET)) {
        if (initialised.size() >= MOST_INITIALISED) {
          initialised.clear();
        }
        initialised.put(target, Thread.currentThread());
      }
      return true;
    }
    Thread initialiser = attempt == null ? initialised.get(target) : null;
    if (initialiser == null) {
      return false;
    }
    boolean waiting = Initialisers.runOn(initialiser);
    if (!waiting) {
      initialised.remove(target, initialiser);
    }
    return waiting;
  }

  /** Returns this thread's task, if its attempt is still to be judged. */
  private static @Nullable Task attempt() {
    Task task = ThreadState.task();
    return task != null && task.session().replayed() != null && task.session().capturing()
        ? task
        : null;
  }

  private static void note(
      @Nullable Task attempt, String kind, String target, Effect effect, Match match) {
    if (attempt != null) {
      Notes notes = Notes.of(attempt.session());
      if (notes.isNew(attempt, kind, target, match)) {
        notes.add(attempt, kind, target, effect, match);
      }
    }
  }
}
