package dev.repeater.plugin.jdbc.value;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * PostgreSQL's driver gives JSON, enums, intervals and shapes as objects that consist of a type
 * name and text. They are the only classes of a driver's that a replay makes as values.
 */
final class PostgresObjects {
  private static final String BASE = "org.postgresql.util.PGobject";

  private PostgresObjects() {}

  /** Returns the database's name for the type of such an object, and null for any other. */
  static @Nullable String typeName(Object value) throws SQLException {
    try {
      Class<?> base = base(value.getClass());
      return base == null ? null : (String) base.getMethod("getType").invoke(value);
    } catch (ReflectiveOperationException e) {
      throw new SQLException(e);
    }
  }

  /** Takes a class name, followed by a space and {@link #typeName} if there is one. */
  static Object restore(String names, String text) {
    String[] parts = names.split(" ", 2);
    try {
      Class<?> type =
          Class.forName(parts[0], false, Thread.currentThread().getContextClassLoader());
      Class<?> base = base(type);
      if (base == null || parts.length == 1) {
        throw Unavailable.notRestorable("a " + parts[0]);
      }
      Object restored = type.getConstructor().newInstance();
      base.getMethod("setType", String.class).invoke(restored, parts[1]);
      base.getMethod("setValue", String.class).invoke(restored, text);
      return restored;
    } catch (ReflectiveOperationException e) {
      throw Unavailable.notRestorable("a " + parts[0]);
    }
  }

  private static @Nullable Class<?> base(@Nullable Class<?> type) {
    return type == null || type.getName().equals(BASE) ? type : base(type.getSuperclass());
  }
}
