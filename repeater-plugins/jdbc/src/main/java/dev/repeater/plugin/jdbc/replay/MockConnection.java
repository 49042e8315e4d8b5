package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.call.Questions;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.call.Transaction;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.HashMap;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A connection with no database behind it. */
final class MockConnection extends Mock {
  private final Database database;
  private final RealConnection real;
  private boolean autoCommit;
  private int savepoints;
  private Transaction transaction = new Transaction();
  private WeakReference<@Nullable Script> transactionOwner = new WeakReference<>(null);

  MockConnection(Mocks mocks, Database database, boolean autoCommit, RealConnection real) {
    super(mocks, Connection.class);
    this.real = real;
    this.database = database;
    this.autoCommit = autoCommit;
    set("TransactionIsolation", Connection.TRANSACTION_READ_COMMITTED);
    set("Holdability", ResultSet.HOLD_CURSORS_OVER_COMMIT);
  }

  @Override
  @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
    String name = method.getName();
    Object first = arguments.length == 0 ? null : arguments[0];
    switch (name) {
      case "createStatement":
        return statement(method, arguments, null, arguments.length > 1 ? first : null);
      case "prepareStatement":
      case "prepareCall":
        return statement(
            method, arguments, prepare((String) first), arguments.length > 2 ? arguments[1] : null);
      case "commit":
      case "rollback":
        endTransaction(name, first);
        return null;
      case "setAutoCommit":
        endTransaction(name, first);
        autoCommit = Boolean.TRUE.equals(first);
        return null;
      case "close":
      case "abort":
        real.close();
        return housekeeping(method, arguments);
      case "getAutoCommit":
        return autoCommit;
      case "setSavepoint":
        return new MockSavepoint(++savepoints, (String) first);
      case "releaseSavepoint":
        return null;
      case "getMetaData":
        return new Metadata().proxy();
      case "getCatalog":
      case "getSchema":
        return place(name);
      case "isValid":
        return true;
      case "nativeSQL":
        return first;
      case "getTypeMap":
        return new HashMap<>();
      case "getClientInfo":
        return first == null ? new Properties() : null;
      case "createBlob":
        return mocks.lob(new byte[0]);
      case "createClob":
      case "createNClob":
        return mocks.lob("");
      case "createArrayOf":
        Object[] elements = (Object[]) Objects.requireNonNull(arguments[1]);
        return new MockArray(mocks, elements.clone(), String.valueOf(first)).proxy();
      default:
        return housekeeping(method, arguments);
    }
  }

  /** A write of start-up must not decide whether the request's commit is a sub-call. */
  void executed(Task task, Sql sql) {
    if (!autoCommit && sql.effect().mayWrite() && !task.initialising()) {
      transaction(task).wrote();
    }
  }

  private Sql prepare(@Nullable String text) throws SQLException {
    if (text == null) {
      throw new SQLException("the statement is null");
    }
    Sql sql = mocks.sql(text);
    Task task = mocks.agent().task();
    if (task != null && Script.of(task).failedToPrepare(sql)) {
      Mocks.response(sql.beginBare(task).answer());
    }
    return sql;
  }

  private Object statement(
      Method method,
      @Nullable Object[] arguments,
      @Nullable Sql sql,
      @Nullable Object resultSetType)
      throws SQLException {
    checkOpen();
    int type = resultSetType == null ? ResultSet.TYPE_FORWARD_ONLY : integer(resultSetType);
    RealStatement behind = new RealStatement(real, method, arguments);
    return new MockStatement(this, method.getReturnType(), sql, type, behind).proxy();
  }

  private void endTransaction(String method, @Nullable Object argument) throws SQLException {
    Task task = mocks.agent().task();
    Sql ending = task == null ? null : transaction(task).call(method, argument);
    if (task == null || ending == null) {
      return;
    }
    Call recorded = ending.beginBare(task).answer();
    // An unmatched rollback is reported, but throwing would hide the exception that led to it.
    if (recorded != null || !(method.equals("rollback") || mocks.agent().guard().initialising())) {
      Mocks.response(recorded);
    }
  }

  /** What an earlier replay left uncommitted is no part of this one. */
  private Transaction transaction(Task task) {
    Script script = Script.of(task);
    if (transactionOwner.get() != script) {
      transactionOwner = new WeakReference<>(script);
      transaction = new Transaction();
    }
    return transaction;
  }

  private @Nullable Object place(String getter) throws SQLException {
    Object chosen = setting(getter.substring(3));
    Value response = chosen == null ? response(Questions.ofConnection(getter)) : null;
    return response == null
        ? chosen
        : mocks.restorer().restore(response.get("answer"), String.class);
  }

  private @Nullable Value response(String question) {
    Task task = mocks.agent().task();
    return task == null ? database.recall(question) : Script.of(task).response(database, question);
  }

  private final class Metadata extends Mock {
    Metadata() {
      super(MockConnection.this.mocks, DatabaseMetaData.class);
    }

    @Override
    @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
      if (method.getName().equals("getConnection")) {
        return MockConnection.this.proxy();
      }
      Value response = response(Questions.ofDatabase(method.getName(), arguments));
      if (response == null
          && (mocks.agent().task() == null || mocks.agent().guard().initialising())) {
        return real.invoke(real.metadata(), method, arguments);
      } else if (response == null) {
        throw Unavailable.notCaptured("DatabaseMetaData." + method.getName());
      }
      if (method.getReturnType() == ResultSet.class) {
        Table table =
            new Table(response.get("results").items().get(0), response.get("replay").get("0"));
        return new MockResultSet(mocks, null, table, ResultSet.TYPE_SCROLL_INSENSITIVE).proxy();
      }
      return mocks.restorer().restore(response.get("answer"), method.getReturnType());
    }
  }

  private static final class MockSavepoint implements Savepoint {
    private final int id;
    private final String name;

    MockSavepoint(int id, @Nullable String name) {
      this.id = id;
      this.name = name == null ? "SAVEPOINT_" + id : name;
    }

    @Override
    public int getSavepointId() {
      return id;
    }

    @Override
    public String getSavepointName() {
      return name;
    }
  }
}
