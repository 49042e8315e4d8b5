package dev.repeater.console.page;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One numbered page of a list that is in memory. */
public record Slice<T>(List<T> items, int number, int total, boolean more) {
  /**
   * A number past either end gives the page at that end, since the list changes between requests.
   */
  static <T> Slice<T> of(List<T> all, int wanted, int size) {
    int number = Math.max(1, Math.min(wanted, (all.size() + size - 1) / size));
    int end = Math.min(all.size(), number * size);
    return new Slice<>(all.subList((number - 1) * size, end), number, all.size(), end < all.size());
  }

  /** Whether any of the texts holds what was searched for, in any case. */
  static boolean found(String search, Stream<String> texts) {
    String wanted = search.strip().toLowerCase(Locale.ROOT);
    return texts.anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(wanted));
  }
}
