package dev.repeater.storage;

import java.util.Comparator;

/** How many documents have one value of a field, such as an endpoint or a group. */
public record Tally(String key, long count) {
  public static final Comparator<Tally> LARGEST_FIRST =
      Comparator.comparingLong(Tally::count).reversed().thenComparing(Tally::key);
}
