package dev.repeater.storage.recording;

import dev.repeater.storage.Tally;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Recordings by app and id. A write that has returned is durable, and later reads see it. */
public interface RecordingStore {
  /** Stores each recording in place of any with the same app and id. */
  void put(List<StoredRecording> recordings);

  /** Returns those of the recordings that exist, in recorded order. */
  List<StoredRecording> get(String app, Collection<String> ids);

  default Optional<StoredRecording> get(String app, String id) {
    return get(app, List.of(id)).stream().findFirst();
  }

  /** Returns the first {@code limit} matches. The query's bounds page through any number. */
  List<RecordingSummary> list(RecordingQuery query, Order order, int limit);

  long count(RecordingQuery query);

  /** Counts the matches of each endpoint, the largest first. */
  List<Tally> endpoints(RecordingQuery query);

  /** Deletes those of the recordings that exist. */
  void delete(String app, Collection<String> ids);
}
