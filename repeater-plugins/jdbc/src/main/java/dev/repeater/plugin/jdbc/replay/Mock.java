package dev.repeater.plugin.jdbc.replay;

import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.SQLException;
import java.sql.Wrapper;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JDBC object with nothing behind it. A method that it cannot answer leaves the replay unjudged.
 */
abstract class Mock implements InvocationHandler {
  private static final Object[] NO_ARGUMENTS = {};

  final Mocks mocks;

  private final Class<?> type;
  private @Nullable Object proxy;
  private @Nullable Map<String, @Nullable Object> settings;
  private boolean closed;

  Mock(Mocks mocks, Class<?> type) {
    this.mocks = mocks;
    this.type = type;
  }

  abstract @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException;

  final Object proxy() {
    if (proxy == null) {
      proxy = Proxy.newProxyInstance(Mock.class.getClassLoader(), new Class<?>[] {type}, this);
    }
    return proxy;
  }

  @Override
  public final @Nullable Object invoke(
      Object self, Method method, @Nullable Object @Nullable [] given) throws SQLException {
    @Nullable Object[] arguments = given == null ? NO_ARGUMENTS : given;
    try {
      Class<?> owner = method.getDeclaringClass();
      if (owner == Object.class || owner == Wrapper.class) {
        return identity(self, method.getName(), arguments);
      }
      return call(method, arguments);
    } catch (Unavailable missing) {
      throw mocks.report(missing);
    }
  }

  private Object identity(Object self, String method, @Nullable Object[] arguments) {
    switch (method) {
      case "equals":
        return self == arguments[0];
      case "hashCode":
        return System.identityHashCode(self);
      case "toString":
        return "replayed " + type.getSimpleName();
      default:
        Class<?> wanted = (Class<?>) Objects.requireNonNull(arguments[0]);
        if (method.equals("isWrapperFor")) {
          return wanted.isInstance(self);
        }
        if (!wanted.isInstance(self)) {
          throw Unavailable.notRestorable("the driver's " + wanted.getName());
        }
        return self;
    }
  }

  /** Answers what needs no recording: closing, warnings, and settings such as time-outs. */
  final @Nullable Object housekeeping(Method method, @Nullable Object[] arguments)
      throws SQLException {
    String name = method.getName();
    switch (name) {
      case "close":
      case "abort":
        closed = true;
        return null;
      case "isClosed":
        return closed;
      case "getWarnings":
      case "clearWarnings":
      case "cancel":
      case "closeOnCompletion":
      case "beginRequest":
      case "endRequest":
      case "free":
        return null;
      default:
        break;
    }
    boolean setting = name.startsWith("set") && method.getReturnType() == void.class;
    if (setting && arguments.length > 0) {
      set(name.substring(3), arguments[arguments.length - 1]);
      return null;
    }
    Class<?> result = method.getReturnType();
    if (arguments.length > 0
        || !result.isPrimitive()
        || !(name.startsWith("get") || name.startsWith("is"))) {
      throw unsupported(method);
    }
    Object value = setting(name.substring(name.startsWith("is") ? 2 : 3));
    return value != null ? value : mocks.restorer().restore(Value.NULL, result);
  }

  final void set(String setting, @Nullable Object value) {
    settings = settings == null ? new HashMap<>() : settings;
    settings.put(setting, value);
  }

  final @Nullable Object setting(String name) {
    return settings == null ? null : settings.get(name);
  }

  final void checkOpen() throws SQLException {
    if (closed) {
      throw new SQLException("the " + type.getSimpleName() + " is closed");
    }
  }

  static Unavailable unsupported(Method method) {
    return Unavailable.notRestorable(
        method.getDeclaringClass().getSimpleName() + "." + method.getName());
  }

  static int integer(@Nullable Object argument) {
    return ((Number) Objects.requireNonNull(argument)).intValue();
  }

  /** Returns the class that a getter of a column or an OUT parameter is asked for. */
  static Class<?> wanted(Method getter, @Nullable Object[] arguments) {
    return arguments.length == 2 && arguments[1] instanceof Class
        ? (Class<?>) arguments[1]
        : getter.getReturnType();
  }
}
