package dev.repeater.replay.result;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.model.Outcome;
import org.jspecify.annotations.Nullable;

/** All that is kept of a result. The outcome holds real values, and must be masked to be shown. */
public record OpenedResult(ResultItem item, Judgement judgement, @Nullable Outcome outcome) {}
