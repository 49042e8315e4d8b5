package dev.repeater.replay.result;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list. Passing {@code next} as "after" gives the part that follows, if there is one. */
public record Page<T>(List<T> items, @Nullable String next) {
  /** Takes what a query for one more than the limit found. */
  static <S, T> Page<T> of(List<S> found, int limit, Function<S, String> id, Function<S, T> view) {
    return new Page<>(
        found.stream().limit(limit).map(view).toList(),
        found.size() > limit ? id.apply(found.get(limit - 1)) : null);
  }
}
