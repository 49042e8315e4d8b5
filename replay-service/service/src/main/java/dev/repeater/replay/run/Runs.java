package dev.repeater.replay.run;

import dev.repeater.model.value.Value;
import dev.repeater.payload.ValueJson;
import dev.repeater.replay.run.RunRefused.Reason;
import dev.repeater.storage.Storage;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.metadata.RunStore;
import dev.repeater.storage.recording.RecordingQuery;
import dev.repeater.storage.result.RunIds;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts runs, keeps their leases, and ends those that a dead server left behind. */
public final class Runs implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Runs.class);
  private static final int MAX_ACTIVE = 32;
  private static final Duration LEASE = Duration.ofSeconds(15);
  private static final Duration RENEWAL = Duration.ofSeconds(2);
  private static final Duration TENDING = Duration.ofMillis(300);
  private static final String STOPPED = "The server stopped during the run. Start the run again.";

  private final Storage storage;
  private final RunStore store;
  private final Clock clock;
  private final Exchange exchange;
  private final MessageBus.Subscription outcomes;
  private final String owner = UUID.randomUUID().toString();
  private final Reservations reservations = new Reservations();
  private final Map<String, ActiveRun> active = new ConcurrentHashMap<>();
  private final ExecutorService drivers = Executors.newCachedThreadPool(Runs::thread);

  /** Two threads, so that a slow commit does not hold up the leases. */
  private final ScheduledExecutorService upkeep = Executors.newScheduledThreadPool(2, Runs::thread);

  public Runs(Storage storage, Clock clock) {
    this.storage = storage;
    this.store = storage.metadata().runs();
    this.clock = clock;
    exchange = new Exchange(storage);
    outcomes = storage.bus().subscribe(Topic.OUTCOMES, exchange::receive);
    every(TENDING, () -> active.values().forEach(ActiveRun::tend));
    every(RENEWAL, this::keepLeases);
  }

  /**
   * Fixes the selection and returns the run, which goes on in the background.
   *
   * @throws RunRefused if the request is wrong or selects nothing
   */
  public Run start(String app, RunRequest request) {
    request.check();
    Selection selection = Selection.of(storage.recordings(), app, request);
    Instant now = clock.instant();
    if (selection.isEmpty()) {
      throw EmptySelection.refusal(
          app, request, storage.recordings().endpoints(RecordingQuery.of(app)));
    }
    Run run =
        new Run(
            RunIds.create(now),
            app,
            Objects.requireNonNullElse(request.build(), ""),
            RunState.WAITING,
            describe(request),
            selection.size(),
            now,
            null,
            null,
            owner,
            now.plus(LEASE),
            null);
    launch(run, new ActiveRun(storage, clock, run, request, selection));
    return run;
  }

  /** Aborts the runs of this process, and keeps the results that they have. */
  @Override
  public void close() {
    synchronized (this) {
      drivers.shutdown();
    }
    active.values().forEach(run -> run.abort(STOPPED));
    upkeep.shutdown();
    try {
      drivers.awaitTermination(10, TimeUnit.SECONDS);
      upkeep.awaitTermination(10, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    outcomes.close();
  }

  private synchronized void launch(Run run, ActiveRun driver) {
    if (drivers.isShutdown()) {
      throw new RunRefused(Reason.BUSY, "The server is stopping.");
    } else if (active.size() >= MAX_ACTIVE) {
      throw new RunRefused(
          Reason.BUSY, MAX_ACTIVE + " runs are under way. Try again when one has ended.");
    }
    store.add(run);
    active.put(run.id(), driver);
    drivers.execute(
        () -> {
          try {
            driver.drive(exchange, reservations);
          } finally {
            active.remove(run.id());
          }
        });
  }

  private void keepLeases() {
    Instant now = clock.instant();
    active.forEach(
        (id, run) -> {
          if (!store.renew(id, owner, now.plus(LEASE))) {
            run.abort(STOPPED);
          }
        });
    for (Run run : store.abandoned(now)) {
      if (store.claim(run.id(), owner, now, now.plus(LEASE))) {
        store.end(run.id(), owner, RunState.ABORTED, STOPPED, now);
      }
    }
  }

  /** The endpoint has selected something, so it is a name that is already stored masked. */
  private static String describe(RunRequest request) {
    List<String> ids = request.ids();
    Integer newest = request.newest();
    return ValueJson.write(
        Value.object()
            .with("version", Value.of(1))
            .with(
                "ids", ids == null ? Value.NULL : Value.list(ids.stream().map(Value::of).toList()))
            .with("endpoint", Value.of(request.endpoint()))
            .with("newest", newest == null ? Value.NULL : Value.of(newest.longValue())));
  }

  private void every(Duration period, Runnable work) {
    Runnable guarded =
        () -> {
          try {
            work.run();
          } catch (RuntimeException e) {
            log.error("The upkeep of runs failed, and will be tried again: {}", e.toString());
          }
        };
    var unused =
        upkeep.scheduleWithFixedDelay(guarded, 0, period.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static Thread thread(Runnable work) {
    Thread thread = new Thread(work, "replay-run");
    thread.setDaemon(true);
    return thread;
  }
}
