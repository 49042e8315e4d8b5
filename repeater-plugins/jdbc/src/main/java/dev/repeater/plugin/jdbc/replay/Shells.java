package dev.repeater.plugin.jdbc.replay;

import dev.repeater.plugin.jdbc.call.Instances;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Empty objects of a pool's connection class, for code that calls a data source by its own class
 * and so expects that of the connection. Their hooked methods are answered by a mock.
 */
final class Shells {
  private final Map<Class<?>, Map<Object, MockConnection>> byClass = new WeakHashMap<>();

  synchronized Object create(Class<?> type, MockConnection mock) {
    try {
      Object shell = Instances.create(type, Object.class.getConstructor());
      byClass.computeIfAbsent(type, any -> new WeakHashMap<>()).put(shell, mock);
      return shell;
    } catch (ReflectiveOperationException | RuntimeException | InstantiationError e) {
      throw Unavailable.notRestorable("a " + type.getName());
    }
  }

  synchronized @Nullable MockConnection behind(Object connection) {
    Map<Object, MockConnection> shells = byClass.get(connection.getClass());
    // Asking a proxy for its hash would run the application's code.
    return shells == null ? null : shells.get(connection);
  }
}
