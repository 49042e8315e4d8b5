package dev.repeater.plugin.jdbc.call;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * What is known of each statement's text. It starts afresh when full, which costs an application
 * that puts values in its SQL some parsing, and costs the others no bookkeeping.
 */
public final class SqlCache<T> {
  private static final int MAX_CHARACTERS = 1 << 20;
  private static final int ENTRY_COST = 400;

  private final Map<String, T> known = new ConcurrentHashMap<>();
  private final AtomicInteger characters = new AtomicInteger();
  private final Function<String, T> parse;

  public SqlCache(Function<String, T> parse) {
    this.parse = parse;
  }

  public T get(String text) {
    T found = known.get(text);
    if (found != null) {
      return found;
    }
    T parsed = parse.apply(text);
    if (characters.addAndGet(text.length() + ENTRY_COST) > MAX_CHARACTERS) {
      characters.set(0);
      known.clear();
    } else {
      known.put(text, parsed);
    }
    return parsed;
  }
}
