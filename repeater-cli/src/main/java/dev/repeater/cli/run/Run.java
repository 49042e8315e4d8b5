package dev.repeater.cli.run;

import com.google.gson.JsonElement;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.terminal.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run as the server reports it. */
public record Run(
    String id,
    String app,
    @Nullable String build,
    String state,
    @Nullable String verdict,
    @Nullable String error,
    long total,
    long done,
    long passed,
    long failed,
    long unjudged,
    long unstable,
    long borrowed,
    String startedAt,
    List<Group> groups,
    @Nullable String warning) {

  /** Recordings that did not pass, for one cause. */
  public record Group(
      String verdict,
      String title,
      long count,
      List<String> endpoints,
      @Nullable String label,
      @Nullable String site,
      Example example) {}

  /** One recording of a group. */
  public record Example(String recordingId, List<Difference> differences) {}

  /** A value that the replay changed. */
  public record Difference(
      String path, @Nullable JsonElement recorded, @Nullable JsonElement replayed) {}

  boolean isOver() {
    return !state.equals("waiting") && !state.equals("running");
  }

  /** Nothing but a finished run that passed lets a pipeline go on. */
  public int exitCode() {
    if ("failed".equals(verdict)) {
      return 1;
    }
    return state.equals("finished") && "passed".equals(verdict) ? 0 : Failure.EXIT_CODE;
  }

  public Target page() {
    return Target.of("apps", app, "runs", id);
  }
}
