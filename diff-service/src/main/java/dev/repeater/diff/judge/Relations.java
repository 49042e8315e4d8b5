package dev.repeater.diff.judge;

import dev.repeater.diff.compare.Change;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells from their values which changes are likely to have one cause. */
final class Relations {
  private static final Set<Object> DIGESTS =
      Set.of("etag", "content-md5", "digest", "content-digest");
  private static final int LONGEST_QUOTED = 200;

  /** Changes of one nature in one tree count as one cause, as a total follows its prices. */
  private enum Nature {
    ITEMS,
    FIELDS,
    NUMBERS,
    VALUES,
    HEADERS
  }

  private Relations() {}

  /** Splits the changes of one tree into those that belong together. */
  static List<List<Change>> split(List<Change> changes) {
    Map<Nature, List<Change>> byNature = new LinkedHashMap<>();
    changes.forEach(c -> byNature.computeIfAbsent(nature(c), any -> new ArrayList<>()).add(c));
    List<Change> items = byNature.get(Nature.ITEMS);
    if (items != null) {
      // Counts and sums follow a list's items, and so do the items that could not be lined up.
      for (Nature follower : List.of(Nature.NUMBERS, Nature.VALUES)) {
        List<Change> following = byNature.getOrDefault(follower, List.of());
        if (follower == Nature.NUMBERS || following.stream().allMatch(Relations::isInList)) {
          items.addAll(following);
          byNature.remove(follower);
        }
      }
    }
    List<List<Change>> parts = new ArrayList<>();
    for (List<Change> part : byNature.values()) {
      parts.stream()
          .filter(
              earlier -> part.stream().allMatch(c -> isDigest(c) || follows(List.of(c), earlier)))
          .findFirst()
          .ifPresentOrElse(earlier -> earlier.addAll(part), () -> parts.add(part));
    }
    return parts;
  }

  /** Returns whether a changed value of {@code earlier} shows again in {@code later}. */
  static boolean follows(List<Change> later, List<Change> earlier) {
    return later.stream().anyMatch(one -> earlier.stream().anyMatch(other -> related(one, other)));
  }

  private static boolean related(Change one, Change other) {
    if (nature(one) == Nature.ITEMS && nature(other) == Nature.ITEMS) {
      return (one.recorded() == null) == (other.recorded() == null);
    }
    BigDecimal step = step(one);
    BigDecimal otherStep = step(other);
    if (step != null && otherStep != null) {
      return step.compareTo(otherStep) == 0;
    }
    return quotes(one, other) || quotes(other, one);
  }

  private static boolean quotes(Change one, Change other) {
    return quotes(one.recorded(), other.recorded()) && quotes(one.replayed(), other.replayed());
  }

  private static boolean quotes(@Nullable Value whole, @Nullable Value part) {
    if (whole == null || whole.isNull() || part == null || part.isNull()) {
      return (whole == null || whole.isNull()) && (part == null || part.isNull());
    }
    if (whole.kind() == Kind.TEXT && (part.kind() == Kind.TEXT || part.kind() == Kind.NUMBER)) {
      String quoted = part.toString();
      return (quoted.length() > 1 && quoted.length() <= LONGEST_QUOTED)
          ? whole.text().contains(quoted)
          : whole.text().equals(quoted);
    }
    return whole.equals(part);
  }

  /** Returns by how much a number moved, in either direction. */
  private static @Nullable BigDecimal step(Change change) {
    BigDecimal before = decimal(change.recorded());
    BigDecimal after = decimal(change.replayed());
    // Without a precision, subtracting from 1e999999999 would write all of its digits.
    return before == null || after == null
        ? null
        : after.subtract(before, MathContext.DECIMAL128).abs();
  }

  private static @Nullable BigDecimal decimal(@Nullable Value value) {
    return value != null
            && value.kind() == Kind.NUMBER
            && Double.isFinite(value.number().doubleValue())
        ? new BigDecimal(value.toString())
        : null;
  }

  private static Nature nature(Change change) {
    List<Object> path = change.path();
    Value recorded = change.recorded();
    Value replayed = change.replayed();
    if (!path.isEmpty() && path.get(0).equals("headers")) {
      return Nature.HEADERS;
    } else if (recorded == null || replayed == null) {
      return path.get(path.size() - 1) instanceof Integer ? Nature.ITEMS : Nature.FIELDS;
    } else if (recorded.kind() == Kind.LIST && replayed.kind() == Kind.LIST) {
      return Nature.ITEMS;
    }
    return recorded.kind() == Kind.NUMBER && replayed.kind() == Kind.NUMBER
        ? Nature.NUMBERS
        : Nature.VALUES;
  }

  private static boolean isInList(Change change) {
    return change.path().stream().anyMatch(Integer.class::isInstance);
  }

  private static boolean isDigest(Change change) {
    return nature(change) == Nature.HEADERS && change.path().stream().anyMatch(DIGESTS::contains);
  }
}
