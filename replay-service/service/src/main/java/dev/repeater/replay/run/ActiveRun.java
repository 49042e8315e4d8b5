package dev.repeater.replay.run;

import dev.repeater.replay.engine.Engine;
import dev.repeater.replay.engine.Plan;
import dev.repeater.replay.engine.RunAborted;
import dev.repeater.replay.engine.Target;
import dev.repeater.replay.result.ResultWriter;
import dev.repeater.storage.Storage;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A run that this process drives. It is stopped by a flag, since an interrupt breaks a commit. */
final class ActiveRun {
  private static final Logger log = LoggerFactory.getLogger(ActiveRun.class);
  private static final Duration LOOK_AGAIN = Duration.ofMillis(100);

  private final Storage storage;
  private final Clock clock;
  private final Run run;
  private final RunRequest request;
  private final Selection selection;
  private final ResultWriter results;
  private final CompletableFuture<String> stop = new CompletableFuture<>();
  private volatile List<AgentTarget> targets = List.of();

  ActiveRun(Storage storage, Clock clock, Run run, RunRequest request, Selection selection) {
    this.storage = storage;
    this.clock = clock;
    this.run = run;
    this.request = request;
    this.selection = selection;
    results = new ResultWriter(storage, run);
  }

  /** Returns when the run has ended, one way or another. */
  void drive(Exchange exchange, Reservations reservations) {
    String error = "The server failed during the run; its log says why.";
    try {
      error = replay(exchange, reservations);
    } catch (StorageException e) {
      error = "Storage failed during the run: " + e.getMessage();
    } catch (RuntimeException e) {
      log.error("The run {} failed", run.id(), e);
    } finally {
      reservations.release(run.id());
      RunState state = error == null ? RunState.FINISHED : RunState.ABORTED;
      storage.metadata().runs().end(run.id(), run.owner(), state, error, clock.instant());
    }
  }

  /** The first reason stands. */
  void abort(String reason) {
    stop.complete(reason);
  }

  /** Stores what has been judged so far, and notices an agent that has gone. */
  void tend() {
    // Read before the agents online are, so that none of them can be newer than that list.
    List<AgentTarget> asked = targets;
    Set<String> links = online().stream().map(Presence::link).collect(Collectors.toSet());
    asked.stream()
        .filter(target -> !links.contains(target.agent().link()))
        .findFirst()
        .ifPresent(gone -> abort("The run ended early because " + gone.name() + " disconnected."));
    results.flush();
  }

  /** Returns why the run was aborted, if it was. */
  private @Nullable String replay(Exchange exchange, Reservations reservations) {
    try {
      List<Presence> agents = awaitAgents(reservations);
      String warning =
          Regions.of(storage, run.app(), selection.newestOfEachInstance())
              .mismatch(agents)
              .map(mismatch -> mismatch + " " + Regions.ADVICE)
              .orElse(null);
      storage.metadata().runs().begin(run.id(), run.owner(), agents.get(0).build(), warning);
      targets = agents.stream().map(a -> new AgentTarget(a, exchange, this::checkpoint)).toList();
      Engine.run(
          new Plan(selection, selection.instances(), request.window(), request.timeout()),
          new StoredLibrary(storage, run.app(), this::checkpoint),
          List.<Target>copyOf(targets),
          result -> results.add(result, selection.endpoint(result.recordingId())));
      return null;
    } catch (RunAborted e) {
      return e.getMessage();
    } finally {
      results.flush();
    }
  }

  private List<Presence> awaitAgents(Reservations reservations) {
    AgentChoice choice = new AgentChoice(run.app(), request);
    while (true) {
      checkpoint();
      List<Presence> ready =
          choice.among(online(), Duration.between(run.startedAt(), clock.instant()));
      List<Presence> free = reservations.reserve(run.id(), ready, request.window());
      if (!free.isEmpty()) {
        return free;
      }
      LockSupport.parkNanos(LOOK_AGAIN.toNanos());
    }
  }

  private List<Presence> online() {
    return storage.metadata().agents().online(run.app(), clock.instant());
  }

  private void checkpoint() {
    if (stop.isDone()) {
      throw new RunAborted(stop.join());
    }
  }
}
