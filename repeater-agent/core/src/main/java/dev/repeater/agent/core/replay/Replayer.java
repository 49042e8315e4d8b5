package dev.repeater.agent.core.replay;

import dev.repeater.agent.api.Driver;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.guard.ReplayGuard;
import dev.repeater.agent.core.hook.ThreadState;
import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.AgentThreads;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Replay;
import dev.repeater.model.link.Settings;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The agent in replay mode: it loads each attempt under a ticket, and has a driver trigger it. */
public final class Replayer implements Peer {
  private final Sessions sessions;
  private final Counts counts;
  private final ReplayGuard guard;
  private final Map<String, Driver> drivers = new ConcurrentHashMap<>();
  private final Map<String, Supplier<ReplaySession>> loaded = new ConcurrentHashMap<>();
  private final ExecutorService deliveries =
      Executors.newCachedThreadPool(work -> AgentThreads.create("repeater-replay", work));
  private volatile boolean ready;

  public Replayer(Sessions sessions, Counts counts, ReplayGuard guard) {
    this.sessions = sessions;
    this.counts = counts;
    this.guard = guard;
    // Hooks stay live between attempts, to block the work that an attempt left behind.
    ThreadState.sessionOpened();
  }

  public void drive(String kind, Driver driver) {
    drivers.put(kind, driver);
  }

  public @Nullable Task claim(String ticket) {
    Supplier<ReplaySession> session = loaded.remove(ticket);
    return session == null ? null : session.get().open();
  }

  public Task fence() {
    Task task = new Fence(sessions).open();
    task.end();
    return task;
  }

  @Override
  public void received(Message message, Link link) {
    if (message instanceof Replay) {
      guard.close();
      Consumer<Outcome> report =
          outcome -> {
            counts.sent(1);
            link.send(new Outcomes(Collections.singletonList(outcome)));
          };
      for (Attempt attempt : ((Replay) message).attempts()) {
        counts.seen();
        deliveries.execute(() -> deliver(attempt, report));
      }
    }
  }

  /** Whoever takes the ticket out of {@link #loaded} owes the one outcome. */
  private void deliver(Attempt attempt, Consumer<Outcome> report) {
    Call entry = attempt.recording().entry();
    String ticket = UUID.randomUUID().toString();
    loaded.put(ticket, () -> new ReplaySession(sessions, attempt, report));
    String reason = "the call ended before it reached the application's code";
    try {
      Driver driver = drivers.get(entry.kind());
      if (driver == null) {
        reason = "this application serves no " + entry.kind() + " calls";
      } else {
        driver.deliver(entry, ticket, attempt.timeoutMillis());
      }
    } catch (Exception | LinkageError e) {
      reason = e.getMessage() != null ? e.getMessage() : e.toString();
    } finally {
      if (loaded.remove(ticket) != null) {
        report.accept(
            ReplaySession.failure(attempt, new Problem(Problem.Kind.NOT_DELIVERED, reason)));
      }
    }
  }

  @Override
  public void tick(Link link, boolean last) {
    if (!ready && drivers.values().stream().anyMatch(Driver::ready)) {
      ready = true;
      guard.ready();
      link.beat();
    }
  }

  @Override
  public void report(Heartbeat.Builder status) {
    status.ready(ready);
  }

  @Override
  public void configure(Settings settings) {
    guard.allow(settings.allow());
  }

  /** Waits for the deliveries under way, each of which would be a real call once hooks are gone. */
  @Override
  public void close() {
    deliveries.shutdown();
    try {
      deliveries.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    drivers.values().forEach(Driver::close);
  }

  @Override
  public boolean idle() {
    return true;
  }

  @Override
  public void connected(Link link) {}

  @Override
  public void disconnected() {}
}
