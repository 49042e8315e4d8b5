package dev.repeater.plugin.files;

import dev.repeater.agent.api.Agent;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads what the JDK's streams, channels and views keep to themselves, such as their paths. */
final class JdkFields {
  private final Map<String, Map<Class<?>, Optional<Field>>> known = new ConcurrentHashMap<>();

  /** Returns null if this JDK has no such field. */
  @Nullable Object read(Agent agent, Object target, String name) {
    Class<?> type = target.getClass();
    // An application's subclass may have a field of the same name, and must not be held.
    while (type.getClassLoader() != null) {
      type = Objects.requireNonNull(type.getSuperclass());
    }
    Map<Class<?>, Optional<Field>> fields =
        known.computeIfAbsent(name, any -> new ConcurrentHashMap<>());
    Optional<Field> field = fields.get(type);
    if (field == null) {
      field = find(type, name);
      field.ifPresent(agent::open);
      fields.put(type, field);
    }
    try {
      return field.isPresent() ? field.get().get(target) : null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Optional<Field> find(Class<?> type, String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          return Optional.of(field);
        }
      }
    }
    return Optional.empty();
  }
}
