package dev.repeater.cli.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to replay, and how. The server has a default for whatever is left out. */
public record RunRequest(
    @Nullable List<String> ids,
    @Nullable String endpoint,
    @Nullable Integer newest,
    @Nullable String build,
    @Nullable Integer concurrency,
    @Nullable Integer timeoutSeconds,
    @Nullable Integer waitSeconds) {

  public static RunRequest everythingOn(String build) {
    return new RunRequest(null, null, null, build, null, null, null);
  }
}
