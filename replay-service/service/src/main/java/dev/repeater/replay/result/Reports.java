package dev.repeater.replay.result;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.repeater.diff.judge.Finding;
import dev.repeater.storage.Storage;
import dev.repeater.storage.Tally;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.metadata.RunStore;
import dev.repeater.storage.result.ResultQuery;
import dev.repeater.storage.result.ResultSummary;
import dev.repeater.storage.result.Totals;
import dev.repeater.storage.result.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What runs have found, counted from their stored results. */
public final class Reports {
  private static final int MAX_GROUPS = 200;
  private static final int MAX_ENDPOINTS = 50;
  private static final int CACHED_DIFFERENCES = 10_000;

  /** While a run goes on, its groups are worked out anew at most once a second. */
  private record Progress(String run, long notPassed) {}

  private final Storage storage;
  private final Cache<Progress, List<GroupView>> settled = cache(Duration.ofMinutes(10));
  private final Cache<Progress, List<GroupView>> running = cache(Duration.ofSeconds(1));

  public Reports(Storage storage) {
    this.storage = storage;
  }

  private static Cache<Progress, List<GroupView>> cache(Duration life) {
    return Caffeine.newBuilder()
        .expireAfterWrite(life)
        .maximumWeight(CACHED_DIFFERENCES)
        .weigher(
            (Progress key, List<GroupView> groups) ->
                groups.stream().mapToInt(group -> 1 + group.example().differences().size()).sum()
                    + 1)
        .executor(Runnable::run)
        .build();
  }

  /** Returns an app's runs, the newest first. */
  public Page<RunView> runs(String app, int limit, @Nullable String after) {
    RunStore runs = storage.metadata().runs();
    List<Run> found =
        after == null ? runs.list(app, limit + 1) : runs.listBefore(app, after, limit + 1);
    return Page.of(found, limit, Run::id, this::view);
  }

  public Optional<Run> find(String app, String id) {
    return storage.metadata().runs().find(id).filter(run -> run.app().equals(app));
  }

  /** The run must have been read first, so that a finished one is never seen with fewer results. */
  public RunView view(Run run) {
    Totals totals = storage.results().totals(run.id());
    boolean over = run.endedAt() != null;
    long notPassed = totals.failed() + totals.unjudged();
    List<GroupView> groups =
        notPassed == 0
            ? List.of()
            : (over ? settled : running)
                .get(new Progress(run.id(), over ? notPassed : 0), key -> groups(key.run()));
    return new RunView(
        run.id(),
        run.app(),
        run.build().isEmpty() ? null : run.build(),
        run.state(),
        over ? verdict(run, totals) : null,
        run.error(),
        run.warning(),
        run.planned(),
        totals.total(),
        totals.passed(),
        totals.failed(),
        totals.unjudged(),
        totals.unstable(),
        totals.borrowed(),
        run.startedAt(),
        run.endedAt(),
        groups);
  }

  /** Returns results in recorded order. */
  public Page<ResultItem> results(ResultQuery query, int limit) {
    List<ResultSummary> found = storage.results().list(query, limit + 1);
    return Page.of(found, limit, ResultSummary::recording, ResultItem::of);
  }

  public Optional<OpenedResult> open(String run, String recording) {
    return storage
        .results()
        .get(run, recording)
        .map(
            r ->
                ResultFormat.decode(ResultItem.of(r.summary()), storage.sealer().open(r.sealed())));
  }

  private static Verdict verdict(Run run, Totals totals) {
    if (totals.failed() > 0) {
      return Verdict.FAILED;
    }
    boolean allPassed = totals.passed() > 0 && totals.passed() == run.planned();
    return run.state() == RunState.FINISHED && allPassed ? Verdict.PASSED : Verdict.UNJUDGED;
  }

  private List<GroupView> groups(String run) {
    List<GroupView> groups = new ArrayList<>();
    for (Verdict verdict : List.of(Verdict.FAILED, Verdict.UNJUDGED)) {
      ResultQuery query = ResultQuery.of(run).withVerdict(verdict);
      List<Tally> tallies = storage.results().groups(query);
      Map<String, String> broadest = new HashMap<>();
      for (Tally tag : tallies) {
        broadest.merge(GroupTags.key(tag.key()), tag.key(), (a, b) -> a.compareTo(b) > 0 ? a : b);
      }
      tallies.stream()
          .filter(tally -> GroupTags.isKey(tally.key()))
          .limit(MAX_GROUPS)
          .map(tally -> group(query, tally, Objects.requireNonNull(broadest.get(tally.key()))))
          .forEach(groups::add);
    }
    return List.copyOf(groups);
  }

  private GroupView group(ResultQuery query, Tally group, String exampleTag) {
    ResultSummary example = storage.results().list(query.withGroup(exampleTag), 1).get(0);
    Finding cause =
        open(query.run(), example.recording()).orElseThrow().judgement().causes().stream()
            .filter(finding -> GroupTags.withBreadth(finding).equals(exampleTag))
            .findFirst()
            .orElseThrow();
    List<Tally> endpoints = storage.results().endpoints(query.withGroup(group.key()));
    return new GroupView(
        group.key(),
        example.verdict(),
        cause.kind(),
        cause.title(),
        group.count(),
        endpoints.stream().limit(MAX_ENDPOINTS).map(Tally::key).toList(),
        cause.label(),
        cause.site(),
        new GroupView.Example(example.recording(), cause.differences()));
  }
}
