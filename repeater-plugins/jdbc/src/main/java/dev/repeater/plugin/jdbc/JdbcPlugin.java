package dev.repeater.plugin.jdbc;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.lang.reflect.Method;
import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.Statement;
import java.sql.Wrapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.sql.ConnectionPoolDataSource;
import javax.sql.DataSource;
import javax.sql.XADataSource;

/** Records SQL by watching the application's own JDBC objects, and replays it by replacing them. */
public final class JdbcPlugin implements Plugin {
  private static final String RECORD = "dev.repeater.plugin.jdbc.record.";
  private static final String REPLAY = "dev.repeater.plugin.jdbc.replay.ReplayHook";

  private static final Predicate<Method> MOVES =
      named("next", "close", "isLast", "isBeforeFirst", "updateRow", "insertRow", "deleteRow")
          .or(named("previous", "first", "last", "absolute", "relative"))
          .or(named("beforeFirst", "afterLast"));

  @Override
  public String name() {
    return "jdbc";
  }

  @Override
  public void declare(Declarations declarations) {
    if (declarations.replaying()) {
      // Being inside another plugin's call must not open a way to the database.
      new Hooks(declarations, When.ALWAYS)
          .on(DataSource.class, named("getConnection"), REPLAY)
          .on(Driver.class, named("connect"), REPLAY)
          .on(Connection.class, any -> true, REPLAY)
          .on(CallableStatement.class, Statement.class, JdbcPlugin::executes, REPLAY);
      background(new Hooks(declarations, When.ALWAYS));
    } else {
      record(new Hooks(declarations, When.IN_TASK));
    }
  }

  /** Hooks what may write, and what else may need the driver's socket. */
  private static void background(Hooks hooks) {
    String hook = "dev.repeater.plugin.jdbc.replay.BackgroundHook";
    Predicate<Method> statements =
        named("close", "cancel", "getMoreResults", "getGeneratedKeys", "getResultSet")
            .or(named("getMetaData", "getParameterMetaData", "getQueryTimeout", "setQueryTimeout"))
            .or(JdbcPlugin::executes);
    Predicate<Method> rows = MOVES.or(named("getString", "getBytes", "getObject", "refreshRow"));
    Predicate<Method> lobs = named("length", "getBytes", "getSubString", "free");
    hooks
        .on(DataSource.class, named("getConnection"), hook)
        .on(ConnectionPoolDataSource.class, named("getPooledConnection"), hook)
        .on(XADataSource.class, named("getXAConnection"), hook)
        .on(Driver.class, named("connect"), hook)
        .on(Connection.class, any -> true, hook)
        .on(DatabaseMetaData.class, any -> true, hook)
        .on(CallableStatement.class, Statement.class, statements, hook)
        .on(ResultSet.class, rows, hook)
        .on(Blob.class, lobs, hook)
        .on(Clob.class, lobs, hook);
  }

  private static void record(Hooks hooks) {
    Predicate<Method> results =
        named("getResultSet", "getUpdateCount", "getLargeUpdateCount", "getMoreResults")
            .or(named("getGeneratedKeys", "close"));
    Predicate<Method> binds =
        indexed("set", 2).or(named("clearParameters", "addBatch", "clearBatch", "setMaxRows"));
    Predicate<Method> copied =
        named("getColumnCount", "getColumnLabel", "getColumnName", "getColumnType")
            .or(named("getColumnClassName", "getPrecision", "getScale"));
    Predicate<Method> describes =
        named("getMetaData", "getParameterMetaData", "registerOutParameter");
    hooks
        .on(DataSource.class, named("getConnection"), RECORD + "ConnectHook")
        .on(Driver.class, named("connect"), RECORD + "ConnectHook")
        .on(Connection.class, any -> true, RECORD + "ConnectionHook")
        .on(DatabaseMetaData.class, named("getConnection").negate(), RECORD + "DatabaseHook")
        .on(CallableStatement.class, Statement.class, binds, RECORD + "BindHook")
        .on(CallableStatement.class, Statement.class, JdbcPlugin::executes, RECORD + "ExecuteHook")
        .on(
            CallableStatement.class,
            indexed("get", 1).and(JdbcPlugin::readsOut),
            RECORD + "ResultsHook")
        .on(Statement.class, results, RECORD + "ResultsHook")
        .on(ResultSet.class, indexed("get", 1), RECORD + "CellHook")
        .on(ResultSet.class, MOVES, RECORD + "CursorHook")
        .on(ResultSet.class, named("getMetaData"), RECORD + "DriverQueryHook")
        .on(CallableStatement.class, Statement.class, describes, RECORD + "DriverQueryHook")
        .on(ResultSetMetaData.class, copied.negate(), RECORD + "DriverQueryHook")
        .on(ParameterMetaData.class, any -> true, RECORD + "DriverQueryHook")
        .on(java.sql.Array.class, any -> true, RECORD + "DriverQueryHook");
  }

  private static boolean executes(Method method) {
    return method.getName().startsWith("execute");
  }

  private static boolean readsOut(Method method) {
    return method.getDeclaringClass() == CallableStatement.class;
  }

  private static Predicate<Method> named(String... names) {
    List<String> wanted = Arrays.asList(names);
    return method -> wanted.contains(method.getName());
  }

  /** Chooses the getters of columns or the setters of parameters, which name one first. */
  private static Predicate<Method> indexed(String prefix, int leastArguments) {
    return method ->
        method.getName().startsWith(prefix) && method.getParameterCount() >= leastArguments;
  }

  /** Takes signatures from the JDBC interfaces, so that drivers' own overloads are left alone. */
  private static final class Hooks {
    private final Declarations declarations;
    private final When when;

    Hooks(Declarations declarations, When when) {
      this.declarations = declarations;
      this.when = when;
    }

    Hooks on(Class<?> type, Predicate<Method> wanted, String hookClass) {
      return on(type, type, wanted, hookClass);
    }

    Hooks on(Class<?> widest, Class<?> type, Predicate<Method> wanted, String hookClass) {
      Set<String> names = new HashSet<>();
      Set<List<String>> signatures = new HashSet<>();
      for (Method method : widest.getMethods()) {
        if (method.getDeclaringClass() != Wrapper.class && wanted.test(method)) {
          names.add(method.getName());
          List<String> signature = new ArrayList<>();
          for (Class<?> parameter : method.getParameterTypes()) {
            signature.add(parameter.getTypeName());
          }
          signatures.add(signature);
        }
      }
      Methods methods = Methods.named(names.toArray(new String[0])).where(signatures::contains);
      Methods chosen = declarations.replaying() ? methods.withBridges() : methods;
      declarations.hook(when, Types.subtypesOf(type.getName()), chosen, hookClass);
      return this;
    }
  }
}
