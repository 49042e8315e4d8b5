package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.call.Parameters;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.value.Restorer;
import dev.repeater.plugin.jdbc.value.StreamCopy;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.sql.CallableStatement;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plain, prepared or callable statement that is answered from the recording. */
final class MockStatement extends Mock {
  private final MockConnection connection;
  private final @Nullable Sql prepared;
  private final int resultSetType;
  private final RealStatement real;
  private final Parameters parameters = new Parameters();
  private Value response = Value.NULL;
  private List<Value> results = Collections.emptyList();
  private int position;
  private @Nullable Object rows;
  private boolean wasNull;

  MockStatement(
      MockConnection connection,
      Class<?> type,
      @Nullable Sql prepared,
      int resultSetType,
      RealStatement real) {
    super(connection.mocks, type);
    this.real = real;
    this.connection = connection;
    this.prepared = prepared;
    this.resultSetType = resultSetType;
  }

  @Override
  @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
    String name = method.getName();
    Object first = arguments.length == 0 ? null : arguments[0];
    real.note(method, arguments);
    if (real.answers(method)) {
      return real.answer(method, arguments);
    } else if (arguments.length >= 2 && name.startsWith("set")) {
      bind(name, arguments);
      return null;
    } else if (name.startsWith("execute")) {
      return execute(method, arguments);
    } else if (method.getDeclaringClass() == CallableStatement.class && name.startsWith("get")) {
      return out(String.valueOf(first), wanted(method, arguments));
    }
    switch (name) {
      case "addBatch":
        parameters.addBatch(mocks.task(), (String) first);
        return null;
      case "close":
        real.close();
        return housekeeping(method, arguments);
      case "clearBatch":
        parameters.clearBatch();
        return null;
      case "clearParameters":
        parameters.clear();
        return null;
      case "setMaxRows":
        parameters.maxRows(integer(first));
        return housekeeping(method, arguments);
      case "getResultSet":
        return rows();
      case "getUpdateCount":
      case "getLargeUpdateCount":
        return count(method);
      case "getMoreResults":
        position++;
        rows = null;
        return isRows();
      case "getGeneratedKeys":
        return table(response.get("keys"), "keys", "the generated keys");
      case "wasNull":
        return wasNull;
      case "getConnection":
        return connection.proxy();
      case "getResultSetType":
        return resultSetType;
      case "getResultSetConcurrency":
        return ResultSet.CONCUR_READ_ONLY;
      case "getParameterMetaData":
        return new Placeholders().proxy();
      case "registerOutParameter":
      case "getMetaData":
        return null;
      default:
        return housekeeping(method, arguments);
    }
  }

  private void bind(String setter, @Nullable Object[] arguments) throws SQLException {
    Task task = mocks.agent().task();
    if (task == null) {
      return;
    }
    Object value = MockArray.bound(arguments[1]);
    Object last = arguments.length > 2 ? arguments[arguments.length - 1] : null;
    StreamCopy copy = parameters.bind(task.session(), setter, arguments[0], value, last);
    if (copy != null && value != null) {
      try {
        copy.drain(value);
      } catch (IOException e) {
        throw new SQLException("a bound stream could not be read", e);
      }
    }
  }

  private @Nullable Object execute(Method method, @Nullable Object[] arguments)
      throws SQLException {
    checkOpen();
    real.close();
    String given = arguments.length == 0 ? null : (String) arguments[0];
    Class<?> returned = method.getReturnType();
    boolean batched = returned.isArray();
    if (batched && parameters.batchSize() == 0) {
      return counts(Collections.emptyList(), returned);
    }
    String text = batched ? parameters.batchText() : given;
    Sql sql = text == null ? prepared : mocks.sql(text);
    if (sql == null) {
      throw new SQLException("the statement is null");
    }
    Task task = mocks.agent().task();
    if (task == null) {
      // Background work that was handed this statement meets the guard at the real one.
      return real.execute(method, arguments);
    }
    if (!task.session().capturing()) {
      // Late or fenced work is part of no outcome, so only the status can show its refusal.
      mocks.agent().guard().withheld(Sql.KIND, Intent.of(sql).name(true));
    }
    connection.checkOpen();
    SubCall call = batched ? parameters.beginBatch(task, sql) : sql.begin(task);
    int batchSize = parameters.batchSize();
    parameters.write(task.session(), call.request(), batched);
    response = Value.NULL;
    results = Collections.emptyList();
    position = 0;
    rows = null;
    Call recorded = call.answer();
    boolean startUp = recorded == null && mocks.agent().guard().initialising();
    if (!startUp) {
      connection.executed(task, sql);
      response = Mocks.response(recorded);
    } else if (batched || sql.effect() == Effect.WRITE) {
      mocks.agent().guard().withheld(Sql.KIND, Intent.of(sql).name(true));
      response = RealStatement.UNMADE_WRITE;
    } else if (mocks
        .agent()
        .guard()
        .allows(Sql.KIND, Intent.of(sql).name(true), Intent.of(sql).effect())) {
      return real.execute(method, arguments);
    } else {
      throw Mocks.failure("the recording has no answer for this SQL statement");
    }
    results = response.get("results").items();
    if (batched) {
      return batchCounts(batchSize, returned);
    } else if (returned == boolean.class) {
      return isRows();
    } else if (returned != ResultSet.class) {
      return count(method);
    } else if (!isRows()) {
      throw Unavailable.notCaptured("rows from a statement that gave a count");
    }
    return rows();
  }

  /**
   * A batch of another size is reported as changed. Frameworks check the number of counts, and
   * would bury that report under an error of their own.
   */
  private Object batchCounts(int size, Class<?> returned) {
    Value recorded = current().get("counts");
    List<Value> counts = recorded.isNull() ? Collections.emptyList() : recorded.items();
    Value[] fitted = new Value[size];
    Arrays.setAll(
        fitted,
        i -> i < counts.size() ? counts.get(i) : Value.of(java.sql.Statement.SUCCESS_NO_INFO));
    return counts(Arrays.asList(fitted), returned);
  }

  private static Object counts(List<Value> counts, Class<?> returned) {
    return returned == int[].class
        ? counts.stream().mapToInt(count -> count.number().intValue()).toArray()
        : counts.stream().mapToLong(count -> count.number().longValue()).toArray();
  }

  private Value current() {
    if (position < results.size()) {
      return results.get(position);
    }
    if (Value.FALSE.equals(response.get("replay").get("whole"))) {
      throw Unavailable.notCaptured("a further result of a SQL statement");
    }
    return Value.NULL;
  }

  private boolean isRows() {
    return !current().get("rows").isNull();
  }

  private @Nullable Object count(Method method) throws SQLException {
    Value count = current().get("count");
    if (Restorer.isUnread(count)) {
      throw Unavailable.notCaptured("the update count of a SQL statement");
    }
    return mocks.restorer().restore(count.isNull() ? Value.of(-1) : count, method.getReturnType());
  }

  private @Nullable Object rows() {
    if (rows == null && isRows()) {
      rows = table(current(), Integer.toString(position), "the rows of a SQL statement");
    }
    return rows;
  }

  private Object table(Value table, String name, String what) {
    Value details = response.get("replay").get(name);
    if (details.isNull()) {
      throw Unavailable.notCaptured(what);
    }
    return new MockResultSet(mocks, proxy(), new Table(table, details), resultSetType).proxy();
  }

  private @Nullable Object out(String parameter, Class<?> wanted) throws SQLException {
    Value all = response.get("out");
    if (all.isNull() || !all.fields().containsKey(parameter)) {
      throw Unavailable.notCaptured("the OUT parameter " + parameter);
    }
    Value value = all.get(parameter);
    Value details = response.get("replay").get("out " + parameter);
    wasNull = value.isNull();
    if (details.kind() == Value.Kind.OBJECT) {
      return table(value, "out " + parameter, "a cursor");
    }
    boolean asRecorded =
        wanted == Object.class && !details.isNull() && !Restorer.describesItself(value);
    return mocks
        .restorer()
        .restore(value, asRecorded ? Restorer.classNamed(details.text()) : wanted);
  }

  /** Frameworks ask for a parameter's type in order to bind a null, whose type is not compared. */
  private final class Placeholders extends Mock {
    Placeholders() {
      super(MockStatement.this.mocks, ParameterMetaData.class);
    }

    @Override
    Object call(Method method, @Nullable Object[] arguments) {
      if (method.getName().equals("getParameterType")) {
        return Types.OTHER;
      } else if (method.getName().equals("getParameterCount") && prepared != null) {
        return prepared.placeholders();
      }
      throw unsupported(method);
    }
  }
}
