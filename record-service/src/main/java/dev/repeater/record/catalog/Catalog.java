package dev.repeater.record.catalog;

import dev.repeater.storage.recording.Order;
import dev.repeater.storage.recording.RecordingQuery;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.recording.RecordingSummary;
import dev.repeater.storage.seal.Sealer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What people may see of the stored recordings. */
public final class Catalog {
  private final RecordingStore store;
  private final Sealer sealer;

  public Catalog(RecordingStore store, Sealer sealer) {
    this.store = store;
    this.sealer = sealer;
  }

  /**
   * Returns a page of an app's recordings, the newest first.
   *
   * @param limit at least 1
   * @param after the {@link RecordingPage#next} of the page before, which is a recording's id
   */
  public RecordingPage list(
      String app, @Nullable String endpoint, int limit, @Nullable String after) {
    RecordingQuery all = RecordingQuery.of(app).withEndpoint(endpoint);
    List<RecordingSummary> found = store.list(all.withBefore(after), Order.NEWEST_FIRST, limit + 1);
    return new RecordingPage(
        store.count(all),
        found.stream().limit(limit).map(RecordingItem::of).toList(),
        found.size() > limit ? found.get(limit - 1).id() : null);
  }

  public long count(String app) {
    return store.count(RecordingQuery.of(app));
  }

  /** Returns an app's endpoints, those with the most recordings first. */
  public List<Endpoint> endpoints(String app) {
    return store.endpoints(RecordingQuery.of(app)).stream()
        .map(tally -> new Endpoint(tally.key(), tally.count()))
        .toList();
  }

  public Optional<RecordingView> show(String app, String id) {
    return store
        .get(app, id)
        .map(stored -> RecordingView.of(stored.summary(), stored.open(sealer)));
  }

  /** Deletes a recording, and returns whether it existed. */
  public boolean delete(String app, String id) {
    if (store.count(RecordingQuery.of(app).withIds(List.of(id))) == 0) {
      return false;
    }
    store.delete(app, List.of(id));
    return true;
  }
}
