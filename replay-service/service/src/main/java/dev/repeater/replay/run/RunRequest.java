package dev.repeater.replay.run;

import dev.repeater.model.Names;
import dev.repeater.model.RecordingIds;
import dev.repeater.replay.run.RunRefused.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What to replay, and how. The three selectors narrow each other, and with none all is taken.
 *
 * @param timeoutSeconds for one attempt
 * @param waitSeconds for a ready agent
 */
public record RunRequest(
    @Nullable List<String> ids,
    @Nullable String endpoint,
    @Nullable Integer newest,
    @Nullable String build,
    @Nullable Integer concurrency,
    @Nullable Integer timeoutSeconds,
    @Nullable Integer waitSeconds) {

  public static final RunRequest EVERYTHING =
      new RunRequest(null, null, null, null, null, null, null);

  private static final int DEFAULT_CONCURRENCY = 8;
  private static final int MAX_CONCURRENCY = 128;
  private static final int DEFAULT_TIMEOUT_SECONDS = 30;
  private static final int MAX_SECONDS = 3600;

  void check() {
    checkRange("newest", newest, 1, Selection.MAX_SIZE);
    checkRange("concurrency", concurrency, 1, MAX_CONCURRENCY);
    checkRange("timeoutSeconds", timeoutSeconds, 1, MAX_SECONDS);
    checkRange("waitSeconds", waitSeconds, 0, MAX_SECONDS);
    if (build != null && !Names.isValid(build)) {
      throw bad("A build's name is " + Names.RULE + ".");
    }
    if (ids != null && ids.isEmpty()) {
      throw bad("'ids' is empty. Name at least one recording, or leave it out to replay all.");
    }
    for (String id : ids == null ? List.<String>of() : ids) {
      if (id == null || !RecordingIds.isValid(id)) {
        throw bad("'%.64s' is not the id of a recording.".formatted(id));
      }
    }
  }

  int window() {
    return Objects.requireNonNullElse(concurrency, DEFAULT_CONCURRENCY);
  }

  Duration timeout() {
    return Duration.ofSeconds(Objects.requireNonNullElse(timeoutSeconds, DEFAULT_TIMEOUT_SECONDS));
  }

  private static void checkRange(String name, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw bad("'%s' must be from %d to %d, not %d.".formatted(name, least, most, value));
    }
  }

  private static RunRefused bad(String message) {
    return new RunRefused(Reason.BAD_REQUEST, message);
  }
}
