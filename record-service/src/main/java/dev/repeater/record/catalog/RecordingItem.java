package dev.repeater.record.catalog;

import dev.repeater.storage.recording.RecordingSummary;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line in a list of recordings.
 *
 * @param calls the number of sub-calls
 * @param incomplete why something is missing from the recording, if so
 */
public record RecordingItem(
    String id,
    String endpoint,
    Instant startedAt,
    @Nullable Integer status,
    long durationMicros,
    int calls,
    String build,
    String environment,
    @Nullable String incomplete) {

  static RecordingItem of(RecordingSummary summary) {
    return new RecordingItem(
        summary.id(),
        summary.endpoint(),
        summary.startedAt(),
        summary.status(),
        summary.durationMicros(),
        summary.calls(),
        summary.build(),
        summary.environment(),
        summary.incomplete());
  }
}
