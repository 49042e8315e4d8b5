package dev.repeater.plugin.jdbc.replay;

import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.value.Restorer;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A recorded result set. Rows count from 0 and columns from 1. */
final class Table {
  /** The parts of a column's description, in recorded order. */
  private static final List<String> DESCRIBED =
      Arrays.asList(
          "getColumnName",
          "getColumnType",
          "getColumnTypeName",
          "getColumnClassName",
          "getPrecision",
          "getScale");

  private static final List<String> DAY_OR_HOUR =
      Arrays.asList("date", "time", "local-date", "local-time");

  private final List<Value> labels;
  private final List<Value> rows;
  private final Value details;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Map<Long, List<Value>> readings = new HashMap<>();
  private final @Nullable Class<?>[] classes;

  Table(Value table, Value details) {
    labels = table.get("columns").items();
    rows = table.get("rows").items();
    this.details = details;
    classes = new Class<?>[labels.size()];
    if (!details.get("readings").isNull()) {
      for (Value reading : details.get("readings").items()) {
        List<Value> parts = reading.items();
        long key = key(parts.get(0).number().intValue(), parts.get(1).number().intValue() + 1);
        readings.computeIfAbsent(key, any -> new ArrayList<>()).add(reading);
      }
    }
  }

  int columnCount() {
    return labels.size();
  }

  boolean has(long row) {
    return row >= 0 && (row < rows.size() || row < size());
  }

  /** Returns the number of rows, which is known only if the recorded build read to the end. */
  int size() {
    if (!details.get("whole").bool()) {
      throw Unavailable.notCaptured("rows beyond the last one that was read");
    }
    return rows.size();
  }

  int position(String label) throws SQLException {
    Integer position = positions.get(label);
    if (position == null) {
      position = search(label);
      positions.put(label, position);
    }
    return position;
  }

  private int search(String label) throws SQLException {
    Value alias = details.get("aliases").get(label);
    if (!alias.isNull()) {
      return alias.number().intValue();
    }
    for (int column = 1; column <= labels.size(); column++) {
      Value known = labels.get(column - 1);
      if (!known.isNull() && known.text().equalsIgnoreCase(label)) {
        return column;
      }
    }
    throw new SQLException("Column \"" + label + "\" not found", "42S22");
  }

  /** Returns what a getter of {@link java.sql.ResultSetMetaData} gave. */
  Value describe(String getter, int column) throws SQLException {
    check(column);
    int part = DESCRIBED.indexOf(getter);
    Value value =
        part < 0 ? Value.NULL : details.get("columns").items().get(column - 1).items().get(part);
    if (getter.equals("getColumnLabel") || (part == 0 && value.isNull())) {
      return labels.get(column - 1);
    } else if (part >= 0) {
      return value;
    } else if (details.get(getter).isNull()) {
      throw Unavailable.notCaptured("ResultSetMetaData." + getter);
    }
    return details.get(getter).items().get(column - 1);
  }

  /** Returns a cell as the wanted class; {@code Object} is the one that the driver chose. */
  @Nullable Object read(Restorer restorer, int row, int column, Class<?> wanted)
      throws SQLException {
    Class<?> target = wanted == Object.class ? announcedClass(column) : wanted;
    Value value = cell(row, column);
    for (Value reading : readings.getOrDefault(key(row, column), Collections.emptyList())) {
      Value other = reading.items().get(2);
      Value className = reading.items().get(3);
      if (wanted == Object.class && !className.isNull()) {
        return restore(restorer, other, Restorer.classNamed(className.text()), wanted);
      }
      if (Restorer.isUnread(value)
          || (!Restorer.fits(value, target) && Restorer.fits(other, target))) {
        value = other;
      }
    }
    if (Restorer.isUnread(value) || (!Restorer.fits(value, target) && isRounded(value, column))) {
      throw Unavailable.notCaptured(
          "the column " + labels.get(column - 1) + " as " + wanted.getSimpleName());
    }
    return restore(restorer, value, target, wanted);
  }

  boolean isNull(int row, int column) throws SQLException {
    Value value = cell(row, column);
    List<Value> others = readings.get(key(row, column));
    return (others == null ? value : others.get(0).items().get(2)).isNull();
  }

  private Value cell(int row, int column) throws SQLException {
    check(column);
    return rows.get(row).items().get(column - 1);
  }

  private void check(int column) throws SQLException {
    if (column < 1 || column > labels.size()) {
      throw new SQLException("the result has no column " + column, "07009");
    }
  }

  private static @Nullable Object restore(
      Restorer restorer, Value value, Class<?> target, Class<?> wanted) throws SQLException {
    return restorer.restore(
        value, wanted == Object.class && Restorer.describesItself(value) ? wanted : target);
  }

  private Class<?> announcedClass(int column) throws SQLException {
    Value name = describe("getColumnClassName", column);
    Class<?> known = classes[column - 1];
    if (known == null) {
      known = Restorer.classNamed(name.isNull() ? null : name.text());
      classes[column - 1] = known;
    }
    return known;
  }

  /** Returns whether the recorded getter may have lost something, as getInt does of 12.50. */
  private boolean isRounded(Value value, int column) throws SQLException {
    switch (describe("getColumnType", column).number().intValue()) {
      case Types.DECIMAL:
      case Types.NUMERIC:
        return value.kind() == Value.Kind.BOOLEAN
            || (value.kind() == Value.Kind.NUMBER && !(value.number() instanceof BigDecimal));
      case Types.REAL:
      case Types.FLOAT:
      case Types.DOUBLE:
        return value.kind() == Value.Kind.BOOLEAN
            || (value.kind() == Value.Kind.NUMBER && value.number() instanceof Long);
      case Types.TIMESTAMP:
      case Types.TIMESTAMP_WITH_TIMEZONE:
        return value.type() != null && DAY_OR_HOUR.contains(value.type());
      case Types.BIT:
      case Types.BOOLEAN:
        return false;
      default:
        return value.kind() == Value.Kind.BOOLEAN;
    }
  }

  private static long key(int row, int column) {
    return ((long) row << 20) | column;
  }
}
