package dev.repeater.storage.result;

import dev.repeater.storage.Tally;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Results by run and recording. A write that has returned is durable, and later reads see it. Every
 * figure is counted from the results, so one that is stored twice counts once.
 */
public interface ResultStore {
  /**
   * Stores each result in place of any with the same run and recording. Each call waits for the
   * disk, so pass many at once.
   */
  void put(List<StoredResult> results);

  /** Returns those of the results that exist, in recorded order. */
  List<StoredResult> get(String run, Collection<String> recordings);

  default Optional<StoredResult> get(String run, String recording) {
    return get(run, List.of(recording)).stream().findFirst();
  }

  /** Returns the first {@code limit} matches in recorded order. */
  List<ResultSummary> list(ResultQuery query, int limit);

  long count(ResultQuery query);

  Totals totals(String run);

  /** Counts the matches in each group, the largest first. */
  List<Tally> groups(ResultQuery query);

  /** Counts the matches of each endpoint, the largest first. */
  List<Tally> endpoints(ResultQuery query);

  /** Deletes those of the results that exist. */
  void delete(String run, Collection<String> recordings);
}
