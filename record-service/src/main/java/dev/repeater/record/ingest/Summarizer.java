package dev.repeater.record.ingest;

import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import dev.repeater.payload.Masker;
import dev.repeater.storage.Keywords;
import dev.repeater.storage.recording.RecordingSummary;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Picks the fields that are stored in the clear, and masks those that traffic can reach. */
final class Summarizer {
  private static final int REMEMBERED = 10_000;

  /**
   * Masking needs every body of a recording decoded, which would be most of the cost of ingest. A
   * text that has passed once is in the app's index already, so storing it again reveals nothing.
   */
  private final Set<Text> harmless = ConcurrentHashMap.newKeySet();

  private record Text(String app, String text) {}

  RecordingSummary summarize(Recording recording) {
    String incomplete = recording.incomplete();
    return new RecordingSummary(
        recording.id(),
        recording.app(),
        mask(recording.endpoint(), recording),
        recording.environment(),
        recording.build(),
        recording.instance(),
        status(recording.entry().response()),
        recording.entry().durationMicros(),
        recording.calls().size(),
        recording.first(),
        incomplete == null ? null : mask(incomplete, recording));
  }

  private String mask(String text, Recording recording) {
    Text key = new Text(recording.app(), text);
    if (harmless.contains(key)) {
      return text;
    }
    String masked = Masker.of(recording).mask(text);
    if (masked.equals(text) && text.length() <= Keywords.MAX_CHARS) {
      if (harmless.size() >= REMEMBERED) {
        harmless.clear();
      }
      harmless.add(key);
    }
    return masked;
  }

  private static @Nullable Integer status(@Nullable Payload response) {
    if (response == null || !response.codec().equals(Payload.HTTP)) {
      return null;
    }
    Value status = response.tree().get("status");
    return status.kind() == Value.Kind.NUMBER ? status.number().intValue() : null;
  }
}
