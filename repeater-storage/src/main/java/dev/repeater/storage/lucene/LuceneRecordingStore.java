package dev.repeater.storage.lucene;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.repeater.model.RecordingIds;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import dev.repeater.storage.Tally;
import dev.repeater.storage.recording.Order;
import dev.repeater.storage.recording.RecordingQuery;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.recording.RecordingSummary;
import dev.repeater.storage.recording.StoredRecording;
import dev.repeater.storage.seal.Sealed;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.lucene.search.Query;

/** Keeps each recording in the index of the day (UTC) that its id names. */
public final class LuceneRecordingStore implements RecordingStore, AutoCloseable {
  private static final String ENDPOINT = "endpoint";
  private static final String INSTANCE = "instance";
  private static final String FIRST = "first";

  private final DatedIndices indices;

  public LuceneRecordingStore(Path folder) {
    indices = new DatedIndices(folder);
  }

  @Override
  public void put(List<StoredRecording> recordings) {
    recordings.stream()
        .collect(groupingBy(recording -> day(recording.summary().id())))
        .forEach((day, some) -> indices.put(day, some.stream().map(this::row).toList()));
  }

  @Override
  public List<StoredRecording> get(String app, Collection<String> ids) {
    List<StoredRecording> found = new ArrayList<>();
    byKnownDay(ids)
        .forEach(
            (day, some) -> {
              Query query = new Filter(app).ids(some).query();
              found.addAll(indices.read(day, Searches.whole(query, some.size(), this::whole)));
            });
    return found;
  }

  @Override
  public List<RecordingSummary> list(RecordingQuery query, Order order, int limit) {
    boolean descending = order == Order.NEWEST_FIRST;
    Query filter = filter(query);
    List<RecordingSummary> page = new ArrayList<>();
    for (LocalDate day : descending ? days(query).descendingSet() : days(query)) {
      int left = limit - page.size();
      page.addAll(indices.read(day, Searches.summaries(filter, descending, left, this::summary)));
    }
    return page;
  }

  @Override
  public long count(RecordingQuery query) {
    Query filter = filter(query);
    return days(query).stream()
        .mapToLong(day -> indices.read(day, searcher -> searcher.count(filter)))
        .sum();
  }

  @Override
  public List<Tally> endpoints(RecordingQuery query) {
    Query filter = filter(query);
    Map<String, Long> counts = new HashMap<>();
    days(query).forEach(day -> indices.read(day, Searches.tally(filter, ENDPOINT, counts)));
    return Searches.largestFirst(counts);
  }

  @Override
  public void delete(String app, Collection<String> ids) {
    byKnownDay(ids).forEach((day, some) -> indices.delete(day, app, some));
  }

  @Override
  public void close() {
    indices.close();
  }

  private static LocalDate day(String id) {
    return LocalDate.ofInstant(RecordingIds.time(id), ZoneOffset.UTC);
  }

  private SortedMap<LocalDate, List<String>> byKnownDay(Collection<String> ids) {
    SortedMap<LocalDate, List<String>> byDay =
        ids.stream()
            .filter(RecordingIds::isValid)
            .collect(groupingBy(LuceneRecordingStore::day, TreeMap::new, toList()));
    byDay.keySet().retainAll(indices.days());
    return byDay;
  }

  private NavigableSet<LocalDate> days(RecordingQuery query) {
    LocalDate from = query.after() == null ? LocalDate.MIN : day(query.after());
    LocalDate to = query.before() == null ? LocalDate.MAX : day(query.before());
    NavigableSet<LocalDate> days = indices.days();
    days.removeIf(day -> day.isBefore(from) || day.isAfter(to));
    return days;
  }

  private static Query filter(RecordingQuery query) {
    return new Filter(query.app())
        .keyword(ENDPOINT, query.endpoint())
        .keyword(INSTANCE, query.instance())
        .keyword(FIRST, query.first())
        .ids(query.ids())
        .between(query.after(), query.before())
        .query();
  }

  private Row row(StoredRecording recording) {
    RecordingSummary summary = recording.summary();
    Output out = new Output().text(summary.id()).text(summary.app()).text(summary.endpoint());
    out.text(summary.environment()).text(summary.build()).text(summary.instance());
    out.bool(summary.status() != null);
    if (summary.status() != null) {
      out.signed(summary.status());
    }
    out.signed(summary.durationMicros()).signed(summary.calls());
    out.bool(summary.first()).optionalText(summary.incomplete());
    return new Row(summary.app(), summary.id(), out, recording.sealed())
        .counted(ENDPOINT, summary.endpoint())
        .keyword(INSTANCE, summary.instance())
        .keyword(FIRST, summary.first());
  }

  private RecordingSummary summary(Input in) {
    return new RecordingSummary(
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        in.text(),
        in.bool() ? in.signedInt() : null,
        in.signed(),
        in.signedInt(),
        in.bool(),
        in.optionalText());
  }

  private StoredRecording whole(Input summary, Sealed sealed) {
    return new StoredRecording(summary(summary), sealed);
  }
}
