package dev.repeater.record.catalog;

import dev.repeater.model.Recording;
import dev.repeater.payload.Masker;
import dev.repeater.storage.recording.RecordingSummary;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole {@link Recording} that is decoded and masked. */
public record RecordingView(
    String id,
    String app,
    String endpoint,
    Instant startedAt,
    @Nullable Integer status,
    long durationMicros,
    String build,
    String environment,
    String instance,
    @Nullable String traceId,
    boolean first,
    @Nullable String incomplete,
    CallView entry,
    List<CallView> calls) {

  static RecordingView of(RecordingSummary summary, Recording recording) {
    Masker masker = Masker.of(recording);
    return new RecordingView(
        summary.id(),
        summary.app(),
        summary.endpoint(),
        summary.startedAt(),
        summary.status(),
        summary.durationMicros(),
        summary.build(),
        summary.environment(),
        summary.instance(),
        recording.traceId() == null ? null : masker.mask(recording.traceId()),
        summary.first(),
        summary.incomplete(),
        CallView.of(recording.entry(), masker),
        recording.calls().stream().map(call -> CallView.of(call, masker)).toList());
  }
}
