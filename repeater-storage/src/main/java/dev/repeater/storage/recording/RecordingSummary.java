package dev.repeater.storage.recording;

import dev.repeater.model.RecordingIds;
import dev.repeater.storage.Keywords;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that a store knows about a recording in the clear. Its text is already masked.
 *
 * @param status the HTTP status of the entry call, if it has one
 * @param calls the number of sub-calls
 * @param incomplete why something is missing from the recording, if so
 */
public record RecordingSummary(
    String id,
    String app,
    String endpoint,
    String environment,
    String build,
    String instance,
    @Nullable Integer status,
    long durationMicros,
    int calls,
    boolean first,
    @Nullable String incomplete) {

  public RecordingSummary {
    if (!RecordingIds.isValid(id)) {
      throw new IllegalArgumentException("not a recording's id: " + id);
    }
    endpoint = Keywords.clip(endpoint);
    environment = Keywords.clip(environment);
    build = Keywords.clip(build);
    instance = Keywords.clip(instance);
    incomplete = incomplete == null ? null : Keywords.clip(incomplete);
  }

  public Instant startedAt() {
    return RecordingIds.time(id);
  }
}
