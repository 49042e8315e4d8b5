package dev.repeater.console.api;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.server.ResponseStatusException;

/** Checks the parameters that every paged list takes. A wrong one is a 400. */
public final class Paging {
  private static final int MAX_LIMIT = 1000;

  private Paging() {}

  public static int limit(int limit) {
    if (limit < 1 || limit > MAX_LIMIT) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST,
          "The limit must be from 1 to %d, not %d.".formatted(MAX_LIMIT, limit));
    }
    return limit;
  }

  /** Returns null for the empty text that asks for the first page. */
  public static @Nullable String after(String after, Predicate<String> isId) {
    if (!after.isEmpty() && !isId.test(after)) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST,
          "'after' must be the 'next' of the page before, not '%s'.".formatted(after));
    }
    return after.isEmpty() ? null : after;
  }
}
