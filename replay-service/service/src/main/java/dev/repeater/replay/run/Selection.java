package dev.repeater.replay.run;

import dev.repeater.replay.run.RunRefused.Reason;
import dev.repeater.storage.recording.Order;
import dev.repeater.storage.recording.RecordingQuery;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.recording.RecordingSummary;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;

/**
 * The ids that a request selected when its run started, in recorded order. They are packed into one
 * text, so that a million of them take under 30 MB.
 */
final class Selection extends AbstractList<String> implements RandomAccess {
  static final int MAX_SIZE = 2_000_000;
  private static final int PAGE = 5000;
  private static final int NAMED_IDS = 5;

  private final StringBuilder newestFirst = new StringBuilder();
  private final ArrayList<String> endpoints = new ArrayList<>();
  private final Map<String, String> newestByInstance = new LinkedHashMap<>();

  private Selection() {}

  static Selection of(RecordingStore store, String app, RunRequest request) {
    RecordingQuery query = RecordingQuery.of(app).withIds(request.ids());
    requireKnownIds(store, query);
    query = query.withEndpoint(request.endpoint());
    if (request.newest() == null && store.count(query) > MAX_SIZE) {
      throw new RunRefused(
          Reason.BAD_REQUEST,
          "A run takes at most %d recordings. Select an endpoint, or the newest."
              .formatted(MAX_SIZE));
    }
    int wanted = Objects.requireNonNullElse(request.newest(), MAX_SIZE);
    Selection selection = new Selection();
    Map<String, String> shared = new HashMap<>();
    while (selection.size() < wanted) {
      int limit = Math.min(PAGE, wanted - selection.size());
      List<RecordingSummary> page = store.list(query, Order.NEWEST_FIRST, limit);
      for (RecordingSummary recording : page) {
        selection.newestFirst.append(recording.id());
        selection.endpoints.add(shared.computeIfAbsent(recording.endpoint(), name -> name));
        selection.newestByInstance.putIfAbsent(recording.instance(), recording.id());
      }
      if (page.size() < limit) {
        break;
      }
      query = query.withBefore(page.get(limit - 1).id());
    }
    selection.newestFirst.trimToSize();
    selection.endpoints.trimToSize();
    return selection;
  }

  private static void requireKnownIds(RecordingStore store, RecordingQuery query) {
    Set<String> ids = query.ids();
    if (ids == null || store.count(query) == ids.size()) {
      return;
    }
    Set<String> unknown = new HashSet<>(ids);
    store.list(query, Order.RECORDED, ids.size()).forEach(found -> unknown.remove(found.id()));
    throw new RunRefused(
        Reason.BAD_REQUEST,
        "The app %s has no recording %s%s."
            .formatted(
                query.app(),
                String.join(", ", unknown.stream().sorted().limit(NAMED_IDS).toList()),
                unknown.size() > NAMED_IDS
                    ? " nor " + (unknown.size() - NAMED_IDS) + " more"
                    : ""));
  }

  @Override
  public int size() {
    return endpoints.size();
  }

  @Override
  public String get(int index) {
    int length = newestFirst.length() / size();
    int start = (size() - 1 - index) * length;
    return newestFirst.substring(start, start + length);
  }

  /** Returns the masked endpoint, which is known even if the recording has since been deleted. */
  String endpoint(String id) {
    return endpoints.get(size() - 1 - Collections.binarySearch(this, id));
  }

  Set<String> instances() {
    return newestByInstance.keySet();
  }

  /** Returns one id for each process that recorded, the latest process first. */
  Collection<String> newestOfEachInstance() {
    return newestByInstance.values();
  }
}
