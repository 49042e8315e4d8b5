package dev.repeater.plugin.jdbc.replay;

import dev.repeater.model.value.Value;
import java.lang.reflect.Method;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to run a mock statement for real after all, and the statement once that is done.
 */
final class RealStatement {
  /** What start-up is told of a write that is neither recorded nor made: one row, with key 0. */
  static final Value UNMADE_WRITE = unmadeWrite();

  private final RealConnection connection;
  private final Step creation;
  private final Map<Object, Step> settings = new LinkedHashMap<>();
  private @Nullable Statement statement;

  RealStatement(RealConnection connection, Method creation, @Nullable Object[] arguments) {
    this.connection = connection;
    this.creation = new Step(creation, arguments);
  }

  private static final class Step {
    final Method method;
    final @Nullable Object[] arguments;

    Step(Method method, @Nullable Object[] arguments) {
      this.method = method;
      this.arguments = arguments;
    }
  }

  /** Keeps a call that a real statement would need before it runs. */
  void note(Method method, @Nullable Object[] arguments) {
    String name = method.getName();
    if (name.equals("registerOutParameter")) {
      settings.put("out " + arguments[0], new Step(method, arguments));
    } else if (name.startsWith("set") && arguments.length > 0) {
      Object key = arguments.length == 1 ? name : String.valueOf(arguments[0]);
      settings.put(key, new Step(method, arguments));
    }
  }

  @Nullable Object execute(Method method, @Nullable Object[] arguments) throws SQLException {
    close();
    Object real = connection.invoke(connection.get(), creation.method, creation.arguments);
    statement = (Statement) Objects.requireNonNull(real);
    for (Step step : settings.values()) {
      connection.invoke(real, step.method, step.arguments);
    }
    return connection.invoke(real, method, arguments);
  }

  /** Returns whether a call asks for the results of an execution that was real. */
  boolean answers(Method method) {
    String name = method.getName();
    return statement != null
        && (name.startsWith("get") || name.equals("wasNull"))
        && !name.equals("getConnection");
  }

  @Nullable Object answer(Method method, @Nullable Object[] arguments) throws SQLException {
    return connection.invoke(Objects.requireNonNull(statement), method, arguments);
  }

  void close() throws SQLException {
    Statement open = statement;
    statement = null;
    if (open != null) {
      open.close();
    }
  }

  private static Value unmadeWrite() {
    Value column =
        Value.list(
            Value.NULL,
            Value.of(Types.BIGINT),
            Value.of("BIGINT"),
            Value.of(Long.class.getName()),
            Value.of(19),
            Value.of(0));
    Value keys =
        Value.object()
            .with("columns", Value.list(Value.of("ID")))
            .with("rows", Value.list(Value.list(Value.of(0))));
    Value details = Value.object().with("whole", Value.TRUE).with("columns", Value.list(column));
    return Value.object()
        .with("results", Value.list(Value.object().with("count", Value.of(1))))
        .with("keys", keys)
        .with("replay", Value.object().with("keys", details));
  }
}
