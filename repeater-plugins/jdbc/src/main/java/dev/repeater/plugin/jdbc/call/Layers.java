package dev.repeater.plugin.jdbc.call;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the one layer of a JDBC stack that is recorded and replaced: the outermost data source that
 * hands out connections of its own. Whatever lies above it runs in replay as it did when recorded.
 */
public final class Layers {
  /** Data sources that choose among others, or join the application's transaction. */
  private static final List<String> FORWARDERS =
      Arrays.asList(
          "org.springframework.jdbc.datasource.DelegatingDataSource",
          "org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource",
          "org.springframework.aop.SpringProxy",
          "com.baomidou.dynamic.datasource.ds.AbstractRoutingDataSource");

  private static final List<Class<?>> WRAPPED =
      Arrays.asList(
          Connection.class, Statement.class, PreparedStatement.class, CallableStatement.class);

  private static final ClassValue<Boolean> FORWARDS =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          Class<?> parent = type.getSuperclass();
          return FORWARDERS.contains(type.getName())
              || (parent != null && get(parent))
              || Arrays.stream(type.getInterfaces()).anyMatch(this::get);
        }
      };

  private static final ClassValue<Boolean> WRAPS =
      new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Proxy.isProxyClass(type) || holdsItsOwnKind(type);
        }
      };

  private Layers() {}

  public static boolean forwards(Object dataSource) {
    return FORWARDS.get(dataSource.getClass());
  }

  /** Returns whether a connection or a statement passes its calls on to another. */
  public static boolean wraps(Object jdbcObject) {
    return WRAPS.get(jdbcObject.getClass());
  }

  private static boolean holdsItsOwnKind(Class<?> type) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        for (Field field : owner.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers())
              && WRAPPED.contains(field.getType())
              && field.getType().isAssignableFrom(type)) {
            return true;
          }
        }
      } catch (NoClassDefFoundError optionalLibraryIsAbsent) {
        // Taking it for the driver's is the safe side: a replay then stops at it.
        return false;
      }
    }
    return false;
  }
}
