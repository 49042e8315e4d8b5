package dev.repeater.diff.judge;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a replay left its recording, or why it cannot be judged. All of it is masked.
 *
 * @param key the same for every recording that fails for this cause
 * @param recordedCall the position of the recorded sub-call that it is about, if any
 * @param replayedCall likewise among the replayed sub-calls
 * @param consequence whether another finding explains it, so that it forms no group
 */
public record Finding(
    String key,
    Kind kind,
    String title,
    @Nullable String label,
    @Nullable String site,
    @Nullable Integer recordedCall,
    @Nullable Integer replayedCall,
    boolean consequence,
    List<Difference> differences) {

  /** The kinds of failure, and then the reasons for not judging. */
  public enum Kind {
    BLOCKED_CALL,
    UNMATCHED_CALL,
    CHANGED_STATEMENT,
    CHANGED_ARGUMENTS,
    MISSING_WRITE,
    MOVED_WRITE,
    CHANGED_EXCEPTION,
    CHANGED_STATUS,
    CHANGED_RESPONSE,
    INCOMPLETE,
    NOT_RESTORABLE,
    TIMED_OUT,
    NOT_DELIVERED,
    OTHER_REGION,
    NO_PLUGIN,
    UNAVAILABLE
  }

  /** Counts the paths of its differences, with all positions in a list as one. */
  public int breadth() {
    return (int)
        differences.stream().map(each -> Paths.withoutPositions(each.path())).distinct().count();
  }

  static String key(Kind kind, String cause) {
    UUID digest = UUID.nameUUIDFromBytes((kind + " " + cause).getBytes(StandardCharsets.UTF_8));
    return digest.toString().replace("-", "").substring(16);
  }
}
