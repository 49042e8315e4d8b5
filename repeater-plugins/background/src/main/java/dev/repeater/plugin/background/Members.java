package dev.repeater.plugin.background;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reaches into a library that the hooks are not linked against. */
public final class Members {
  private Members() {}

  /** Loads a class as the given object's own code would. */
  public static Class<?> typeNear(Object object, String name) throws ClassNotFoundException {
    return Class.forName(name, false, object.getClass().getClassLoader());
  }

  /** Calls a public method that takes nothing. */
  public static @Nullable Object get(Object target, String method)
      throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  /** Returns what a chain of getters gives, as text. A name is not worth a failed hook. */
  public static String describe(Object target, String... getters) {
    Object value = target;
    try {
      for (int i = 0; i < getters.length && value != null; i++) {
        value = get(value, getters[i]);
      }
    } catch (ReflectiveOperationException anotherVersion) {
      value = null;
    }
    if (value instanceof Object[]) {
      return Arrays.stream((Object[]) value).map(String::valueOf).collect(Collectors.joining(", "));
    }
    return value == null ? "(unnamed)" : value.toString();
  }
}
