package dev.repeater.storage.recording;

import dev.repeater.model.RecordingIds;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Selects the recordings of one app that meet every condition given; null is no condition.
 *
 * @param after only ids greater than this one, which need not exist
 * @param before only ids less than this one, which need not exist
 */
public record RecordingQuery(
    String app,
    @Nullable String endpoint,
    @Nullable Set<String> ids,
    @Nullable String instance,
    @Nullable Boolean first,
    @Nullable String after,
    @Nullable String before) {

  public RecordingQuery {
    requireId(after);
    requireId(before);
  }

  public static RecordingQuery of(String app) {
    return new RecordingQuery(app, null, null, null, null, null, null);
  }

  public RecordingQuery withEndpoint(@Nullable String endpoint) {
    return new RecordingQuery(app, endpoint, ids, instance, first, after, before);
  }

  /** An empty collection selects nothing. */
  public RecordingQuery withIds(@Nullable Collection<String> ids) {
    Set<String> copy = ids == null ? null : Set.copyOf(ids);
    return new RecordingQuery(app, endpoint, copy, instance, first, after, before);
  }

  public RecordingQuery withInstance(@Nullable String instance) {
    return new RecordingQuery(app, endpoint, ids, instance, first, after, before);
  }

  public RecordingQuery withFirst(@Nullable Boolean first) {
    return new RecordingQuery(app, endpoint, ids, instance, first, after, before);
  }

  /** Given the last id of a page in recorded order, this selects the next page. */
  public RecordingQuery withAfter(@Nullable String after) {
    return new RecordingQuery(app, endpoint, ids, instance, first, after, before);
  }

  /** Given the last id of a page of the newest first, this selects the next page. */
  public RecordingQuery withBefore(@Nullable String before) {
    return new RecordingQuery(app, endpoint, ids, instance, first, after, before);
  }

  private static void requireId(@Nullable String id) {
    if (id != null && !RecordingIds.isValid(id)) {
      throw new IllegalArgumentException("not a recording's id: " + id);
    }
  }
}
