package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import dev.repeater.plugin.jdbc.call.Layers;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps replayed calls from the database, and learns about it from the real connections. */
final class ReplayHook implements Hook {
  private final Mocks mocks;
  private final Shells shells = new Shells();
  private final Map<Object, Database> databases = Collections.synchronizedMap(new WeakHashMap<>());

  /** The classes of real connections. A replay stops at a pool's, although it wraps another. */
  private final Set<Class<?>> real =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  ReplayHook(Agent agent) {
    mocks = new Mocks(agent);
  }

  @Override
  public boolean before(Invocation invocation) {
    Object target = invocation.target();
    Task task = mocks.agent().task();
    try {
      if (target instanceof Connection) {
        divert(invocation, standIn(task, (Connection) target, invocation.method()));
      } else if (target instanceof Statement) {
        if (task != null && !Layers.wraps(target)) {
          throw Unavailable.notRestorable(
              "a SQL statement that was prepared before the call began");
        }
      } else if (!Layers.forwards(target)) {
        if (task == null) {
          return true;
        }
        connect(invocation, task);
      }
    } catch (Unavailable missing) {
      invocation.fails(mocks.report(missing));
    } catch (SQLException | RuntimeException | LinkageError e) {
      // Were the hook to throw, the real method would run.
      invocation.fails(e);
    }
    return false;
  }

  @Override
  public void after(Invocation invocation) {
    Object connection = invocation.result();
    if (connection instanceof Connection) {
      if (!Proxy.isProxyClass(connection.getClass())) {
        real.add(connection.getClass());
      }
      database(invocation.target()).learn((Connection) connection);
    }
  }

  private Database database(Object source) {
    return databases.computeIfAbsent(source, any -> new Database());
  }

  private void connect(Invocation invocation, Task task) {
    Database database = database(invocation.target());
    MockConnection mock =
        new MockConnection(
            mocks,
            database,
            Script.of(task).autoCommit(database),
            RealConnection.from(mocks.agent(), invocation));
    try {
      invocation.returns(mock.proxy());
    } catch (IllegalArgumentException narrowerType) {
      Method called = method(invocation.target().getClass(), invocation);
      invocation.returns(shells.create(Objects.requireNonNull(called).getReturnType(), mock));
    }
  }

  /** Returns the mock that answers for a shell, or for a real connection that is already held. */
  private @Nullable MockConnection standIn(
      @Nullable Task task, Connection connection, String method) throws SQLException {
    MockConnection standIn = shells.behind(connection);
    // Closing goes through, so that the pool does not run dry; a rollback on the way is stopped.
    if (standIn != null || task == null || method.equals("close")) {
      return standIn;
    }
    if (!real.contains(connection.getClass()) && Layers.wraps(connection)) {
      return null;
    }
    Script script = Script.of(task);
    standIn = script.standIn(connection);
    if (standIn == null) {
      Database database = database(connection);
      database.learn(connection);
      standIn =
          new MockConnection(
              mocks,
              database,
              connection.getAutoCommit(),
              RealConnection.held(mocks.agent(), connection));
      script.standIn(connection, standIn);
    }
    return standIn;
  }

  private static void divert(Invocation invocation, @Nullable MockConnection mock)
      throws SQLException {
    Method method = mock == null ? null : method(Connection.class, invocation);
    if (mock == null || method == null) {
      return;
    }
    @Nullable Object[] arguments = new Object[invocation.argumentCount()];
    Arrays.setAll(arguments, invocation::argument);
    Object result = mock.invoke(mock.proxy(), method, arguments);
    try {
      invocation.returns(result);
    } catch (IllegalArgumentException narrowerType) {
      throw Unavailable.notRestorable("the driver's own class from Connection." + method.getName());
    }
  }

  private static @Nullable Method method(Class<?> type, Invocation invocation) {
    for (Method method : type.getMethods()) {
      if (method.getName().equals(invocation.method())
          && !method.isBridge()
          && Arrays.stream(method.getParameterTypes())
              .map(Class::getTypeName)
              .collect(Collectors.toList())
              .equals(invocation.parameterTypes())) {
        return method;
      }
    }
    return null;
  }
}
