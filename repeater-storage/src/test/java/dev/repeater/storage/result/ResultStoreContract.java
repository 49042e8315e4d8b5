package dev.repeater.storage.result;

import static dev.repeater.storage.result.Verdict.FAILED;
import static dev.repeater.storage.result.Verdict.PASSED;
import static dev.repeater.storage.result.Verdict.UNJUDGED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.RecordingIds;
import dev.repeater.storage.Tally;
import dev.repeater.storage.seal.PayloadKey;
import dev.repeater.storage.seal.Sealer;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every store of results must do. */
public abstract class ResultStoreContract {
  private static final Instant START = Instant.parse("2027-03-01T12:00:00Z");

  private final Sealer sealer = new Sealer(PayloadKey.generate());
  private final String run = RunIds.create(START);
  private final ResultQuery all = ResultQuery.of(run);

  /** Returns the same store throughout a test, empty at first. */
  protected abstract ResultStore store();

  private static String id(int day) {
    return RecordingIds.of(day * 86_400_000_000L, 1);
  }

  private StoredResult result(int day, Verdict verdict, String... groups) {
    return stored(
        new ResultSummary(run, id(day), "GET /" + day % 2, verdict, List.of(groups), false, false));
  }

  private StoredResult stored(ResultSummary summary) {
    return new StoredResult(summary, sealer.seal("shop", summary.recording(), new byte[] {7}));
  }

  private List<String> ids(ResultQuery query, int limit) {
    return store().list(query, limit).stream().map(ResultSummary::recording).toList();
  }

  @Test
  void aRunWithNoResultsHasNothing() {
    for (String unknown : List.of(run, "not an id")) {
      assertThat(store().totals(unknown)).isEqualTo(new Totals(0, 0, 0, 0, 0));
      assertThat(store().groups(ResultQuery.of(unknown))).isEmpty();
      assertThat(store().list(ResultQuery.of(unknown), 10)).isEmpty();
      assertThat(store().get(unknown, id(1))).isEmpty();
    }
  }

  @Test
  void aResultComesBackAsItWasStored() {
    ResultSummary summary =
        new ResultSummary(run, id(1), "GET /a", FAILED, List.of("z", "a"), true, false);
    store().put(List.of(stored(summary)));

    StoredResult found = store().get(run, id(1)).orElseThrow();

    assertThat(found.summary()).isEqualTo(summary);
    assertThat(sealer.open(found.sealed())).containsExactly(7);
    assertThat(store().get(run, List.of())).isEmpty();
  }

  @Test
  void totalsAndGroupsFollowTheLatestResultOfEachRecording() {
    List<StoredResult> results =
        List.of(
            result(1, FAILED, "a", "b"),
            result(2, FAILED, "b"),
            result(3, FAILED, "c"),
            result(4, UNJUDGED));
    store().put(results);
    store().put(results);
    store()
        .put(
            List.of(
                stored(new ResultSummary(run, id(3), "GET /1", PASSED, List.of(), true, true))));

    assertThat(store().totals(run)).isEqualTo(new Totals(1, 2, 1, 1, 1));
    assertThat(store().groups(all)).containsExactly(new Tally("b", 2), new Tally("a", 1));
  }

  @Test
  void runsOverTheSameRecordingAreKeptApart() {
    String other = RunIds.create(START.plusSeconds(1));
    store().put(List.of(result(1, PASSED)));
    store()
        .put(
            List.of(
                stored(new ResultSummary(other, id(1), "GET /", FAILED, List.of(), false, false))));
    store().delete(other, List.of(id(1)));

    assertThat(store().totals(run)).isEqualTo(new Totals(1, 0, 0, 0, 0));
    assertThat(store().totals(other).total()).isZero();
  }

  @Test
  void resultsAreFilteredAndPagedInRecordedOrder() {
    store()
        .put(
            List.of(
                result(4, FAILED, "a"),
                result(1, FAILED, "a"),
                result(3, PASSED),
                result(2, FAILED, "b")));

    assertThat(ids(all, 3)).containsExactly(id(1), id(2), id(3));
    assertThat(ids(all.withAfter(id(3)), 3)).containsExactly(id(4));
    assertThat(ids(all.withGroup("a"), 9)).containsExactly(id(1), id(4));
    assertThat(ids(all.withVerdict(FAILED).withEndpoint("GET /1"), 9)).containsExactly(id(1));
    assertThat(store().count(all.withVerdict(FAILED))).isEqualTo(3);
    assertThat(store().endpoints(all.withVerdict(FAILED)))
        .containsExactly(new Tally("GET /0", 2), new Tally("GET /1", 1));
  }
}
