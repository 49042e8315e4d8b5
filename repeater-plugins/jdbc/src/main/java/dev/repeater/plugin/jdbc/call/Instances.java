package dev.repeater.plugin.jdbc.call;

import java.lang.reflect.Constructor;

/**
 * Makes objects of a driver's or a pool's classes, whose own constructors have nothing in common.
 */
public final class Instances {
  private Instances() {}

  /** Runs only the given constructor of a superclass, as deserialization does. */
  public static <T> T create(Class<T> type, Constructor<?> inherited, Object... arguments)
      throws ReflectiveOperationException {
    Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
    Object constructor =
        factory
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, inherited);
    return type.cast(((Constructor<?>) constructor).newInstance(arguments));
  }
}
