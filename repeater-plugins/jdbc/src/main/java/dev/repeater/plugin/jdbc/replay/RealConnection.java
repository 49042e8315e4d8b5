package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The connection that a mock took the place of, opened only when it is needed: for an initialiser's
 * read that nothing recorded, or for background work that was handed the mock.
 */
final class RealConnection {
  /** Something done with the real driver. */
  interface Work<T extends @Nullable Object> {
    T run() throws SQLException;
  }

  private final Agent agent;
  private final Work<Connection> opener;
  private final boolean borrowed;
  private @Nullable Connection connection;

  private RealConnection(Agent agent, Work<Connection> opener, boolean borrowed) {
    this.agent = agent;
    this.opener = opener;
    this.borrowed = borrowed;
  }

  /** Takes a call of a data source or a driver, to be made after all. */
  static RealConnection from(Agent agent, Invocation connect) {
    Object source = connect.target();
    boolean plain = connect.argumentCount() == 0;
    Object first = plain ? null : connect.argument(0);
    Object second = plain ? null : connect.argument(1);
    Work<Connection> opener;
    if (connect.method().equals("connect")) {
      opener = () -> ((Driver) source).connect((String) first, (Properties) second);
    } else if (plain) {
      opener = ((DataSource) source)::getConnection;
    } else {
      opener = () -> ((DataSource) source).getConnection((String) first, (String) second);
    }
    return new RealConnection(agent, opener, false);
  }

  /** Takes one that the application holds, and closes itself. */
  static RealConnection held(Agent agent, Connection held) {
    return new RealConnection(agent, () -> held, true);
  }

  synchronized Connection get() throws SQLException {
    if (connection == null) {
      connection = asBackground(opener);
    }
    return connection;
  }

  Object metadata() throws SQLException {
    return asBackground(get()::getMetaData);
  }

  synchronized void close() throws SQLException {
    Connection open = connection;
    connection = null;
    if (open != null && !borrowed) {
      asBackground(
          () -> {
            open.close();
            return open;
          });
    }
  }

  /** Calls a real object, under the guard's rules for work that has no task. */
  @Nullable Object invoke(Object target, Method method, @Nullable Object[] arguments)
      throws SQLException {
    return this.<@Nullable Object>asBackground(
        () -> {
          try {
            return method.invoke(target, arguments);
          } catch (InvocationTargetException e) {
            Throwable cause = e.getCause();
            throw cause instanceof SQLException ? (SQLException) cause : new SQLException(cause);
          } catch (IllegalAccessException e) {
            throw new SQLException(e);
          }
        });
  }

  private <T extends @Nullable Object> T asBackground(Work<T> work) throws SQLException {
    Task task = agent.enter(null);
    try {
      return work.run();
    } finally {
      agent.enter(task);
    }
  }
}
