package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.CallSite;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Draw;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One task's draws: noted while it is recorded, and handed back in order while it is replayed. */
final class Draws {
  private static final String CLOCK = "clock";

  /** A site that asks this often, for this long, about a clock that stands still is waiting. */
  private static final int READS_OF_A_WAIT = 3;

  private static final Duration SHORTEST_WAIT = Duration.ofSeconds(1);

  private final Task task;
  private final @Nullable Recording replayed;

  /** By source and then site, the places in the recording's list of the draws not yet used. */
  private final Map<String, Map<String, Deque<Integer>>> unused = new HashMap<>();

  private final Map<String, Random> substitutes = new HashMap<>();
  private final Map<String, Wait> waits = new HashMap<>();
  private @Nullable Instant lastTime;
  private boolean timeIsFresh;

  private Draws(Task task) {
    this.task = task;
    replayed = task.session().replayed();
  }

  static Draws of(Task task) {
    return task.session().state(ByTask.class, session -> new ByTask()).get(task);
  }

  boolean replaying() {
    return replayed != null;
  }

  /** Returns the time that the application is to see, given what the real clock says. */
  synchronized Instant time(CallSite site, Instant real) {
    Instant time = real;
    if (replayed == null) {
      long nanos = real.getEpochSecond() * 1_000_000_000 + real.getNano();
      task.drew(CLOCK, site.name(), Value.of(nanos));
    } else {
      Value nanos = next(CLOCK, site);
      time =
          nanos != null
              ? Instant.EPOCH.plusNanos(nanos.number().longValue())
              : extraTime(site, lastTime != null ? lastTime : replayed.startedAt());
    }
    lastTime = time;
    timeIsFresh = true;
    return time;
  }

  /** Time stands still so that replays agree, but runs again for code that waits on it. */
  private Instant extraTime(CallSite site, Instant last) {
    Wait wait = waits.computeIfAbsent(site.name(), name -> new Wait(last));
    Duration waited = Duration.ofNanos(System.nanoTime() - wait.startNanos);
    boolean waiting = ++wait.reads >= READS_OF_A_WAIT && waited.compareTo(SHORTEST_WAIT) > 0;
    return waiting && wait.start.plus(waited).isAfter(last) ? wait.start.plus(waited) : last;
  }

  /** Returns the last reading of the clock, unless {@link #spendTime} has been called since. */
  synchronized @Nullable Instant freshTime() {
    return timeIsFresh ? lastTime : null;
  }

  synchronized void spendTime() {
    timeIsFresh = false;
  }

  /**
   * Returns the value that the application is to see, given the one that it really drew.
   *
   * @param fits whether a recorded value is one that the call could return now
   * @param substitute makes a value where none was recorded, or none that fits
   */
  synchronized Value draw(
      String source,
      CallSite site,
      Value real,
      Predicate<Value> fits,
      Function<Random, Value> substitute) {
    if (replayed == null) {
      task.drew(source, site.name(), real);
      return real;
    }
    Value recorded = next(source, site);
    if (recorded != null && fits.test(recorded)) {
      return recorded;
    }
    String stream = replayed.id() + ' ' + task.path() + ' ' + site.name();
    return substitute.apply(substitutes.computeIfAbsent(stream, Draws::seeded));
  }

  /** Returns whether the recording has such draws for a site, used up or not. */
  synchronized boolean recorded(String source, CallSite site) {
    return sites(source).containsKey(site.name()) || orphans(source, site) != null;
  }

  /** Uses up the next value that was recorded under exactly this name, if one is left. */
  synchronized @Nullable Value take(String source, String name) {
    return first(sites(source).get(name));
  }

  private @Nullable Value next(String source, CallSite site) {
    Value own = take(source, site.name());
    return own != null ? own : first(orphans(source, site));
  }

  private @Nullable Value first(@Nullable Deque<Integer> places) {
    return places == null || places.isEmpty() || replayed == null
        ? null
        : replayed.draws().get(places.remove()).value();
  }

  /**
   * Returns the earliest unused draws whose site is gone from this build. Nothing will ask for them
   * by name, and a site that lacks draws is most likely where their code has moved to.
   */
  private @Nullable Deque<Integer> orphans(String source, CallSite site) {
    Deque<Integer> earliest = null;
    for (Map.Entry<String, Deque<Integer>> other : sites(source).entrySet()) {
      Deque<Integer> places = other.getValue();
      if (!places.isEmpty()
          && (earliest == null || places.element() < earliest.element())
          && !site.exists(other.getKey())) {
        earliest = places;
      }
    }
    return earliest;
  }

  private Map<String, Deque<Integer>> sites(String source) {
    Map<String, Deque<Integer>> sites = unused.get(source);
    if (sites == null) {
      sites = new HashMap<>();
      unused.put(source, sites);
      List<Draw> all = replayed == null ? Collections.emptyList() : replayed.draws();
      for (int place = 0; place < all.size(); place++) {
        Draw draw = all.get(place);
        if (draw.source().equals(source) && draw.task().equals(task.path())) {
          sites.computeIfAbsent(draw.site(), name -> new ArrayDeque<>()).add(place);
        }
      }
    }
    return sites;
  }

  private static Random seeded(String name) {
    long hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = hash * 1_000_003 + name.charAt(i);
    }
    // Mixed, since Random starts alike from seeds that are close.
    return new Random(new SplittableRandom(hash).nextLong());
  }

  private static final class Wait {
    final Instant start;
    final long startNanos = System.nanoTime();
    int reads;

    Wait(Instant start) {
      this.start = start;
    }
  }

  private static final class ByTask {
    private final Map<String, Draws> draws = new HashMap<>(4);

    synchronized Draws get(Task task) {
      Draws known = draws.get(task.path());
      if (known == null) {
        known = new Draws(task);
        draws.put(task.path(), known);
      }
      return known;
    }
  }
}
