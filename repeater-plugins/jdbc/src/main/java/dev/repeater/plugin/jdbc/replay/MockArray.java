package dev.repeater.plugin.jdbc.replay;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Array;
import java.sql.SQLException;
import java.sql.Types;
import org.jspecify.annotations.Nullable;

/** A SQL array, recorded or made by the application. */
final class MockArray extends Mock {
  private final Object elements;
  private final int sqlType;
  private final String sqlTypeName;
  private final boolean made;

  MockArray(Mocks mocks, Object elements, int sqlType, String sqlTypeName) {
    this(mocks, elements, sqlType, sqlTypeName, false);
  }

  MockArray(Mocks mocks, Object[] elements, String sqlTypeName) {
    this(mocks, elements, Types.OTHER, sqlTypeName, true);
  }

  private MockArray(Mocks mocks, Object elements, int sqlType, String sqlTypeName, boolean made) {
    super(mocks, Array.class);
    this.elements = elements;
    this.sqlType = sqlType;
    this.sqlTypeName = sqlTypeName;
    this.made = made;
  }

  /**
   * Returns a parameter as it is recorded: for an array that the application made, its elements.
   */
  static @Nullable Object bound(@Nullable Object value) {
    Object handler = value instanceof Proxy ? Proxy.getInvocationHandler(value) : null;
    return handler instanceof MockArray && ((MockArray) handler).made
        ? ((MockArray) handler).elements
        : value;
  }

  @Override
  @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
    if (method.getName().equals("getArray") && arguments.length < 2) {
      return elements;
    } else if (method.getName().equals("getBaseType")) {
      return sqlType;
    } else if (method.getName().equals("getBaseTypeName")) {
      return sqlTypeName;
    }
    return housekeeping(method, arguments);
  }
}
