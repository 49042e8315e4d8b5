package dev.repeater.agent.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For a plugin that wraps one of the application's callbacks. A hook leaves no frame below the
 * application's code, but a wrapper does, and callers are to get the exception they would have got.
 */
public final class OwnFrames {
  private OwnFrames() {}

  /** Takes the plugins' frames out of an exception, its causes and those that it suppressed. */
  public static void removeFrom(Throwable thrown) {
    try {
      remove(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
    } catch (RuntimeException | StackOverflowError e) {
      // An exception may override its getters, and must go on its way whatever they do.
    }
  }

  private static void remove(@Nullable Throwable thrown, Set<Throwable> seen) {
    if (thrown == null || !seen.add(thrown)) {
      return;
    }
    List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(thrown.getStackTrace()));
    if (frames.removeIf(frame -> frame.getClassName().startsWith("dev.repeater.plugin."))) {
      thrown.setStackTrace(frames.toArray(new StackTraceElement[0]));
    }
    remove(thrown.getCause(), seen);
    for (Throwable suppressed : thrown.getSuppressed()) {
      remove(suppressed, seen);
    }
  }
}
