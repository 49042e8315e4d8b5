package dev.repeater.agent.core.hook;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The type of a parameter or result. It keeps a hook from handing the host what cannot be cast. */
public final class ValueType {
  private final Type type;
  private volatile @Nullable WeakReference<Class<?>> resolved;

  ValueType(Type type) {
    this.type = type;
  }

  /** Returns the class that carries a primitive, or null for any other type. */
  public static @Nullable Class<?> box(Type type) {
    switch (type.getSort()) {
      case Type.BOOLEAN:
        return Boolean.class;
      case Type.CHAR:
        return Character.class;
      case Type.BYTE:
        return Byte.class;
      case Type.SHORT:
        return Short.class;
      case Type.INT:
        return Integer.class;
      case Type.FLOAT:
        return Float.class;
      case Type.LONG:
        return Long.class;
      case Type.DOUBLE:
        return Double.class;
      default:
        return null;
    }
  }

  void check(@Nullable Object value, Site site) {
    if (type.getSort() == Type.VOID) {
      return;
    }
    if (value == null ? box(type) != null : !resolve(site).isInstance(value)) {
      String given = value == null ? "null" : value.getClass().getName();
      throw new IllegalArgumentException(
          site.method + " needs " + type.getClassName() + ", not " + given);
    }
  }

  private Class<?> resolve(Site site) {
    WeakReference<Class<?>> known = resolved;
    Class<?> found = known == null ? box(type) : known.get();
    if (found != null) {
      return found;
    }
    try {
      found = Class.forName(type.getInternalName().replace('/', '.'), false, site.loader());
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(type.getClassName() + " cannot be loaded", e);
    }
    resolved = new WeakReference<>(found);
    return found;
  }
}
