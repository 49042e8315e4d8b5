package dev.repeater.agent.core.session;

import dev.repeater.model.Payload;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Each task's latest read of each thing. Only that one may take in a repeat, so a value that
 * changes and changes back is still replayed in order.
 */
final class Repeats {
  private final Map<List<Object>, CapturedCall> latest = new HashMap<>();

  @Nullable CapturedCall before(CapturedCall read) {
    return latest.get(key(read));
  }

  void note(CapturedCall read) {
    latest.put(key(read), read);
  }

  private static List<Object> key(CapturedCall read) {
    return Arrays.asList(
        read.task(), read.kind(), read.operation(), Payload.of(Payload.TREE, read.request()));
  }
}
