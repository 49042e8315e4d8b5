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
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps replayed calls from the database, and learns about it from the real connections. */
final class ReplayHook implements Hook {
  private final Mocks mocks;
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
    if (task == null) {
      return !(target instanceof Statement
          || target instanceof Connection
          || Layers.forwards(target));
    }
    try {
      intercept(invocation, task, target);
    } catch (SQLException | RuntimeException | LinkageError e) {
      // Were the hook to throw, the real method would run.
      invocation.fails(e);
    }
    return false;
  }

  private void intercept(Invocation invocation, Task task, Object target) throws SQLException {
    if (target instanceof Statement) {
      if (!Layers.wraps(target)) {
        throw mocks.report(
            Unavailable.notRestorable("a SQL statement that was prepared before the call began"));
      }
    } else if (target instanceof Connection) {
      // Closing goes through, so that the pool does not run dry; a rollback on the way is stopped.
      boolean stops = real.contains(target.getClass()) || !Layers.wraps(target);
      if (stops && !invocation.method().equals("close")) {
        divert(invocation, Script.of(task), (Connection) target);
      }
    } else if (!Layers.forwards(target)) {
      Database database = database(target);
      boolean autoCommit = Script.of(task).autoCommit(database);
      invocation.returns(new MockConnection(mocks, database, autoCommit).proxy());
    }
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

  /** Has a mock answer for a real connection that the application already held. */
  private void divert(Invocation invocation, Script script, Connection held) throws SQLException {
    Method method = connectionMethod(invocation);
    if (method == null) {
      return;
    }
    @Nullable Object[] arguments = new Object[invocation.argumentCount()];
    Arrays.setAll(arguments, invocation::argument);
    MockConnection standIn = script.standIn(held);
    if (standIn == null) {
      Database database = database(held);
      database.learn(held);
      standIn = new MockConnection(mocks, database, held.getAutoCommit());
      script.standIn(held, standIn);
    }
    invocation.returns(standIn.invoke(standIn.proxy(), method, arguments));
  }

  private static @Nullable Method connectionMethod(Invocation invocation) {
    for (Method method : Connection.class.getMethods()) {
      if (method.getName().equals(invocation.method())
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
