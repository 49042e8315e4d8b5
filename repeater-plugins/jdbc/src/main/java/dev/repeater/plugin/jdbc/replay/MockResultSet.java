package dev.repeater.plugin.jdbc.replay;

import java.lang.reflect.Method;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A cursor over recorded rows. */
final class MockResultSet extends Mock {
  private final @Nullable Object statement;
  private final Table table;
  private final int type;
  private int row = -1;
  private boolean wasNull;

  MockResultSet(Mocks mocks, @Nullable Object statement, Table table, int type) {
    super(mocks, ResultSet.class);
    this.statement = statement;
    this.table = table;
    this.type = type;
  }

  @Override
  @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
    String name = method.getName();
    if (arguments.length > 0 && name.startsWith("get")) {
      return read(column(arguments[0]), wanted(method, arguments));
    }
    switch (name) {
      case "next":
        return moveTo(row + 1L);
      case "wasNull":
        return wasNull;
      case "findColumn":
        return column(arguments[0]);
      case "getMetaData":
        return new Metadata().proxy();
      case "getStatement":
        return statement;
      case "getType":
        return type;
      case "getConcurrency":
        return ResultSet.CONCUR_READ_ONLY;
      case "getRow":
        return table.has(row) ? row + 1 : 0;
      case "isBeforeFirst":
        return row < 0 && table.has(0);
      case "isAfterLast":
        return row > 0 && !table.has(row);
      case "isFirst":
        return row == 0 && table.has(0);
      case "isLast":
        return table.has(row) && !table.has(row + 1L);
      case "previous":
        return moveTo(row - 1L);
      case "relative":
        return moveTo((long) row + integer(arguments[0]));
      case "absolute":
        long target = integer(arguments[0]);
        return moveTo(target < 0 ? table.size() + target : target - 1);
      case "first":
        return moveTo(0);
      case "last":
        return moveTo(table.size() - 1L);
      case "beforeFirst":
        return moveTo(-1);
      case "afterLast":
        return moveTo(table.size());
      default:
        return housekeeping(method, arguments);
    }
  }

  private boolean moveTo(long target) throws SQLException {
    checkOpen();
    boolean exists = table.has(target);
    row = exists ? (int) target : target < 0 ? -1 : table.size();
    return exists;
  }

  private int column(@Nullable Object key) throws SQLException {
    return key instanceof Integer ? (Integer) key : table.position(String.valueOf(key));
  }

  private @Nullable Object read(int column, Class<?> wanted) throws SQLException {
    checkOpen();
    if (!table.has(row)) {
      throw new SQLException("the result set is not on a row", "24000");
    }
    Object value = table.read(mocks.restorer(), row, column, wanted);
    wasNull = wanted.isPrimitive() ? table.isNull(row, column) : value == null;
    return value;
  }

  private final class Metadata extends Mock {
    Metadata() {
      super(MockResultSet.this.mocks, ResultSetMetaData.class);
    }

    @Override
    @Nullable Object call(Method method, @Nullable Object[] arguments) throws SQLException {
      if (arguments.length == 0) {
        return table.columnCount();
      }
      return mocks
          .restorer()
          .restore(table.describe(method.getName(), integer(arguments[0])), method.getReturnType());
    }
  }
}
