package dev.repeater.storage.lucene;

import static java.util.stream.Collectors.groupingBy;

import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.storage.Tally;
import dev.repeater.storage.result.ResultQuery;
import dev.repeater.storage.result.ResultStore;
import dev.repeater.storage.result.ResultSummary;
import dev.repeater.storage.result.RunIds;
import dev.repeater.storage.result.StoredResult;
import dev.repeater.storage.result.Totals;
import dev.repeater.storage.result.Verdict;
import dev.repeater.storage.seal.Sealed;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.IOFunction;

/** Keeps all results of a run in the index of the day (UTC) on which it began. */
public final class LuceneResultStore implements ResultStore, AutoCloseable {
  private static final String ENDPOINT = "endpoint";
  private static final String VERDICT = "verdict";
  private static final String GROUP = "group";
  private static final String UNSTABLE = "unstable";
  private static final String BORROWED = "borrowed";

  private final DatedIndices indices;

  public LuceneResultStore(Path folder) {
    indices = new DatedIndices(folder);
  }

  @Override
  public void put(List<StoredResult> results) {
    results.stream()
        .collect(groupingBy(result -> day(result.summary().run())))
        .forEach((day, some) -> indices.put(day, some.stream().map(this::row).toList()));
  }

  @Override
  public List<StoredResult> get(String run, Collection<String> recordings) {
    Query query = new Filter(run).ids(recordings).query();
    return read(run, Searches.whole(query, recordings.size(), this::whole)).orElse(List.of());
  }

  @Override
  public List<ResultSummary> list(ResultQuery query, int limit) {
    return read(query.run(), Searches.summaries(filter(query), false, limit, this::summary))
        .orElse(List.of());
  }

  @Override
  public long count(ResultQuery query) {
    return read(query.run(), searcher -> searcher.count(filter(query))).orElse(0);
  }

  @Override
  public Totals totals(String run) {
    return read(
            run,
            searcher ->
                new Totals(
                    searcher.count(new Filter(run).keyword(VERDICT, Verdict.PASSED).query()),
                    searcher.count(new Filter(run).keyword(VERDICT, Verdict.FAILED).query()),
                    searcher.count(new Filter(run).keyword(VERDICT, Verdict.UNJUDGED).query()),
                    searcher.count(new Filter(run).keyword(UNSTABLE, true).query()),
                    searcher.count(new Filter(run).keyword(BORROWED, true).query())))
        .orElse(new Totals(0, 0, 0, 0, 0));
  }

  @Override
  public List<Tally> groups(ResultQuery query) {
    return tally(query, GROUP);
  }

  @Override
  public List<Tally> endpoints(ResultQuery query) {
    return tally(query, ENDPOINT);
  }

  @Override
  public void delete(String run, Collection<String> recordings) {
    knownDay(run).ifPresent(day -> indices.delete(day, run, recordings));
  }

  @Override
  public void close() {
    indices.close();
  }

  private List<Tally> tally(ResultQuery query, String field) {
    return Searches.largestFirst(
        read(query.run(), Searches.tally(filter(query), field, new HashMap<>())).orElse(Map.of()));
  }

  private <T> Optional<T> read(String run, IOFunction<IndexSearcher, T> search) {
    return knownDay(run).map(day -> indices.read(day, search));
  }

  private Optional<LocalDate> knownDay(String run) {
    return Optional.of(run)
        .filter(RunIds::isValid)
        .map(LuceneResultStore::day)
        .filter(indices.days()::contains);
  }

  private static LocalDate day(String run) {
    return LocalDate.ofInstant(RunIds.time(run), ZoneOffset.UTC);
  }

  private static Query filter(ResultQuery query) {
    return new Filter(query.run())
        .keyword(VERDICT, query.verdict())
        .keyword(GROUP, query.group())
        .keyword(ENDPOINT, query.endpoint())
        .between(query.after(), null)
        .query();
  }

  private Row row(StoredResult result) {
    ResultSummary summary = result.summary();
    Output groups = new Output();
    for (String group : summary.groups()) {
      int frame = groups.beginFrame();
      groups.text(group).endFrame(frame);
    }
    Output out = new Output().text(summary.run()).text(summary.recording());
    out.text(summary.endpoint()).text(summary.verdict().name()).block(groups.toByteArray());
    out.bool(summary.unstable()).bool(summary.borrowed());
    Row row =
        new Row(summary.run(), summary.recording(), out, result.sealed())
            .counted(ENDPOINT, summary.endpoint())
            .keyword(VERDICT, summary.verdict())
            .keyword(UNSTABLE, summary.unstable())
            .keyword(BORROWED, summary.borrowed());
    summary.groups().forEach(group -> row.counted(GROUP, group));
    return row;
  }

  private ResultSummary summary(Input in) {
    return new ResultSummary(
        in.text(),
        in.text(),
        in.text(),
        in.constant(Verdict.class),
        new Input(in.block()).frames(Input::text),
        in.bool(),
        in.bool());
  }

  private StoredResult whole(Input summary, Sealed sealed) {
    return new StoredResult(summary(summary), sealed);
  }
}
