package dev.repeater.plugin.context;

import java.lang.reflect.Field;

/**
 * Sees through the wrapper that OpenTelemetry's agent puts around a lambda. It may do so before or
 * after a hook has seen the work, so only what is inside is the same at both ends.
 */
final class Wrappers {
  private static final String OPEN_TELEMETRY =
      "io.opentelemetry.javaagent.bootstrap.executors.ContextPropagatingRunnable";

  private Wrappers() {}

  static Object inside(Object work) {
    if (!work.getClass().getName().equals(OPEN_TELEMETRY)) {
      return work;
    }
    try {
      Field delegate = work.getClass().getDeclaredField("delegate");
      delegate.setAccessible(true);
      return delegate.get(work);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(OPEN_TELEMETRY + " has changed", e);
    }
  }
}
