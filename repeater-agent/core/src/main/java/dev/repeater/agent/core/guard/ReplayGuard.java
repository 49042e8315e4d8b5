package dev.repeater.agent.core.guard;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.session.CallSites;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.settings.HostPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a replaying JVM from everything real, from its first attempt on. */
public final class ReplayGuard extends CountingGuard {
  private static final int MOST_REFUSED = 1000;

  private final List<HostPattern> ownHosts;
  private final Set<Thread> vouching = ConcurrentHashMap.newKeySet();

  /** By class, what notes in an attempt the call that its initialiser was refused. */
  private final Map<String, Consumer<Task>> refused = new ConcurrentHashMap<>();

  private volatile List<HostPattern> hosts;
  private volatile boolean ready;
  private volatile boolean guarding;

  /** Takes the hosts that the agent's own option allows. */
  public ReplayGuard(List<HostPattern> ownHosts) {
    this.ownHosts = ownHosts;
    hosts = ownHosts;
  }

  /** Says that the application serves, so that it no longer waits for what a job fetches. */
  public void ready() {
    ready = true;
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
    return guarding || (ready && Jobs.running());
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
    boolean socket = kind.equals(SOCKET);
    if (!guarding() && (socket || !effect.mayWrite() || !Jobs.running())) {
      reached.count(Reason.START_UP, kind, target);
      return true;
    } else if (attempt == null && !effect.mayWrite() && !socket) {
      return true;
    }
    if (!effect.mayWrite() && initialising()) {
      reached.count(Reason.START_UP, kind, target);
      note(attempt, kind, target, effect, Match.ALLOWED);
      return true;
    }
    reached.count(Reason.BLOCKED, kind, target);
    // Libraries probe the machine with a program as they load, and expect it to be missing.
    if (!(kind.equals(PROCESS) && Initialisers.runningInLibrary())) {
      note(attempt, kind, target, effect, Match.BLOCKED);
    }
    rememberRefusal(kind, target);
    return false;
  }

  @Override
  public boolean allowsHost(String name, @Nullable String address, int port) {
    String target = target(name, port);
    if (!isAllowed(name, address, port) || !guarding()) {
      return allows(SOCKET, target, Effect.UNKNOWN);
    }
    reached.count(Reason.ALLOWED, SOCKET, target);
    note(attempt(), SOCKET, target, Effect.UNKNOWN, Match.ALLOWED);
    return true;
  }

  @Override
  public void unusable(String className) {
    Consumer<Task> refusal = refused.get(className);
    Task attempt = attempt();
    if (refusal != null && attempt != null) {
      refusal.accept(attempt);
    }
  }

  private void rememberRefusal(String kind, String target) {
    for (String type : Initialisers.classes()) {
      if (refused.size() < MOST_REFUSED) {
        String site = CallSites.current();
        refused.put(
            type,
            task ->
                Notes.of(task.session())
                    .add(task, kind, target, Effect.START_UP, Match.BLOCKED, site));
      }
    }
  }

  private boolean isAllowed(String name, @Nullable String address, int port) {
    for (HostPattern host : hosts) {
      if (host.matches(name, port) || (address != null && host.matches(address, port))) {
        return true;
      }
    }
    return false;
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
        Effect noted = Initialisers.running() ? Effect.START_UP : effect;
        notes.add(attempt, kind, target, noted, match, CallSites.current());
      }
    }
  }
}
