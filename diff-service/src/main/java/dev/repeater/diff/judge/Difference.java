package dev.repeater.diff.judge;

import dev.repeater.model.value.Value;
import org.jspecify.annotations.Nullable;

/** A masked value before and after. A side that has nothing at the path is null. */
public record Difference(String path, @Nullable Value recorded, @Nullable Value replayed) {}
