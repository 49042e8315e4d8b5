package dev.repeater.replay.run;

import dev.repeater.model.Recording;
import dev.repeater.replay.engine.Library;
import dev.repeater.storage.Storage;
import dev.repeater.storage.recording.Order;
import dev.repeater.storage.recording.RecordingQuery;
import dev.repeater.storage.recording.RecordingSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An app's recordings in the store. */
final class StoredLibrary implements Library {
  private static final int PAGE = 5000;

  private final Storage storage;
  private final RecordingQuery all;
  private final Runnable checkpoint;

  /** The checkpoint runs before each load, so that a run can be stopped while it indexes. */
  StoredLibrary(Storage storage, String app, Runnable checkpoint) {
    this.storage = storage;
    this.all = RecordingQuery.of(app);
    this.checkpoint = checkpoint;
  }

  @Override
  public Optional<Recording> load(String id) {
    checkpoint.run();
    return storage.recordings().get(all.app(), id).map(stored -> stored.open(storage.sealer()));
  }

  @Override
  public List<String> firsts(String instance, String before, int limit) {
    return ids(
        all.withInstance(instance).withFirst(true).withBefore(before), Order.RECORDED, limit);
  }

  @Override
  public List<String> around(String id, int upTo, int after) {
    List<String> ids = new ArrayList<>(List.of(id));
    ids.addAll(ids(all.withBefore(id), Order.NEWEST_FIRST, upTo - 1));
    ids.addAll(ids(all.withAfter(id), Order.RECORDED, after));
    return ids;
  }

  private List<String> ids(RecordingQuery query, Order order, int limit) {
    List<String> ids = new ArrayList<>();
    RecordingQuery rest = query;
    while (ids.size() < limit) {
      List<RecordingSummary> page =
          storage.recordings().list(rest, order, Math.min(PAGE, limit - ids.size()));
      page.forEach(recording -> ids.add(recording.id()));
      if (page.size() < PAGE) {
        break;
      }
      String last = ids.get(ids.size() - 1);
      rest = order == Order.RECORDED ? query.withAfter(last) : query.withBefore(last);
    }
    return ids;
  }
}
