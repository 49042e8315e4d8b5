package dev.repeater.storage.metadata;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A replay of selected recordings against one build. All of it is stored in the clear.
 *
 * @param id from {@link dev.repeater.storage.result.RunIds}
 * @param selection which recordings it replays, in a form of the replay service's choosing
 * @param planned how many recordings were selected
 * @param owner the process that drives the run until its lease ends
 * @param warning what was known, as it began, that may keep it from judging
 */
public record Run(
    String id,
    String app,
    String build,
    RunState state,
    String selection,
    long planned,
    Instant startedAt,
    @Nullable Instant endedAt,
    @Nullable String error,
    String owner,
    Instant leaseUntil,
    @Nullable String warning) {}
