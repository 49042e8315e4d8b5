package dev.repeater.replay.engine;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.model.Recording;
import dev.repeater.model.io.FormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** One run. It holds only the recordings that are in flight. */
public final class Engine {
  private static final int MAX_FIRSTS = 2000;

  private final Plan plan;
  private final Library library;
  private final List<Lane> lanes;
  private final Consumer<Result> results;
  private final NavigableSet<String> firsts = new TreeSet<>();
  private final Donors donors;
  private final Confirmations confirmations = new Confirmations();
  private final Untold untold = new Untold();
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicBoolean aborted = new AtomicBoolean();

  private Engine(Plan plan, Library library, List<Target> targets, Consumer<Result> results) {
    this.plan = plan;
    this.library = library;
    this.results = results;
    lanes =
        targets.stream().limit(plan.concurrency()).map(t -> new Lane(t, plan, aborted)).toList();
    for (String instance : plan.instances()) {
      firsts.addAll(library.firsts(instance, plan.last(), MAX_FIRSTS));
      while (firsts.size() > MAX_FIRSTS) {
        firsts.pollLast();
      }
    }
    donors = new Donors(library, firsts, plan.last());
  }

  /**
   * Gives {@code results} one result for each recording of the plan, from several threads, and
   * returns when none of them is at work any more.
   *
   * @param targets at least one, all of one build
   * @throws RunAborted if the run had to end before that
   */
  public static void run(
      Plan plan, Library library, List<Target> targets, Consumer<Result> results) {
    Engine engine = new Engine(plan, library, targets, results);
    engine.replayFirsts();
    engine.replayTheRest();
  }

  /** These filled the recorded process's caches, so every target gets them, one at a time. */
  private void replayFirsts() {
    for (String id : firsts) {
      boolean selected = Collections.binarySearch(plan.ids(), id) >= 0;
      if (selected) {
        decide(id, lanes.get(0));
      }
      for (Lane lane : lanes.subList(selected ? 1 : 0, lanes.size())) {
        donors.load(id).ifPresent(recording -> trial(recording, lane).warm());
      }
    }
  }

  private void replayTheRest() {
    List<CompletableFuture<Void>> workers = new ArrayList<>();
    CompletableFuture<Void> firstFailure = new CompletableFuture<>();
    for (int i = 0; i < Math.min(plan.concurrency(), plan.ids().size()); i++) {
      Lane lane = lanes.get(i % lanes.size());
      workers.add(
          CompletableFuture.runAsync(() -> work(lane), Engine::startThread)
              .exceptionally(
                  failure -> {
                    firstFailure.completeExceptionally(failure);
                    aborted.set(true);
                    return null;
                  }));
    }
    workers.forEach(CompletableFuture::join);
    try {
      firstFailure.getNow(null);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "replay-worker");
    thread.setDaemon(true);
    thread.start();
  }

  private void work(Lane lane) {
    for (int i = next.getAndIncrement();
        i < plan.ids().size() && !aborted.get();
        i = next.getAndIncrement()) {
      String id = plan.ids().get(i);
      if (!firsts.contains(id)) {
        decide(id, lane);
      }
    }
  }

  private void decide(String id, Lane lane) {
    Optional<Recording> recording;
    try {
      recording = library.load(id);
    } catch (FormatException e) {
      results.accept(unavailable(id, "The recording cannot be read: " + e.getMessage()));
      return;
    }
    results.accept(
        recording
            .map(found -> trial(found, lane).decide())
            .orElseGet(() -> unavailable(id, "The recording was deleted during the run")));
  }

  private Trial trial(Recording recording, Lane lane) {
    return new Trial(recording, lane, donors, confirmations, untold, 0);
  }

  private static Result unavailable(String id, String reason) {
    Judgement judgement = Judgement.unjudged(Finding.Kind.UNAVAILABLE, reason.replace(id, "it"));
    return new Result(id, judgement, null, false, false);
  }
}
