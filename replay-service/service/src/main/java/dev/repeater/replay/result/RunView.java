package dev.repeater.replay.result;

import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.result.Verdict;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as far as it has come.
 *
 * @param build absent until it is known
 * @param verdict absent until the run is over
 * @param error why the run was aborted
 * @param warning what was known, as it began, that may keep it from judging
 * @param groups the failures by cause and then the reasons for not judging, the largest first
 */
public record RunView(
    String id,
    String app,
    @Nullable String build,
    RunState state,
    @Nullable Verdict verdict,
    @Nullable String error,
    @Nullable String warning,
    long total,
    long done,
    long passed,
    long failed,
    long unjudged,
    long unstable,
    long borrowed,
    Instant startedAt,
    @Nullable Instant finishedAt,
    List<GroupView> groups) {}
