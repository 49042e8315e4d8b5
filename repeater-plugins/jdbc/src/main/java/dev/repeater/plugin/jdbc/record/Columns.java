package dev.repeater.plugin.jdbc.record;

import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueWriter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The columns of a result, encoded once for all executions that give the same ones. */
final class Columns {
  final ValueWriter labels = new ValueWriter(new Output());

  /** For each: its name if that is not its label, type, type name, class, precision and scale. */
  private final ValueWriter descriptions = new ValueWriter(new Output());

  /** The size of the last response with these columns; any thread's will do. */
  int responseBytes;

  private final Column[] columns;
  private final Map<String, Integer> positions = new ConcurrentHashMap<>();

  /** Names that only the driver can resolve, such as "table.column" or "GENERATED_KEY". */
  private final Map<String, Integer> aliases = new ConcurrentHashMap<>();

  Columns(ResultSetMetaData metadata) throws SQLException {
    columns = new Column[metadata.getColumnCount()];
    labels.beginList();
    descriptions.beginList();
    for (int i = 1; i <= columns.length; i++) {
      Column column = new Column(metadata, i);
      columns[i - 1] = column;
      labels.text(column.label);
      descriptions.beginList().text(Objects.equals(column.name, column.label) ? null : column.name);
      descriptions.number(column.type).text(column.typeName).text(column.className);
      descriptions.number(column.precision).number(column.scale).end();
    }
    labels.end();
    descriptions.end();
  }

  int count() {
    return columns.length;
  }

  boolean describes(ResultSetMetaData metadata) throws SQLException {
    if (metadata.getColumnCount() != columns.length) {
      return false;
    }
    for (int i = 0; i < columns.length; i++) {
      if (!columns[i].describes(metadata, i + 1)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the position of a label, by the driver's own rules. */
  int position(ResultSet source, String label) throws SQLException {
    Integer position = positions.get(label);
    if (position == null) {
      position = source.findColumn(label);
      if (!label.equalsIgnoreCase(columns[position - 1].label)) {
        aliases.put(label, position);
      }
      positions.put(label, position);
    }
    return position;
  }

  void describe(ValueWriter replay) {
    replay.field("columns").copy(descriptions);
    if (!aliases.isEmpty()) {
      replay.field("aliases").beginObject();
      aliases.forEach((alias, position) -> replay.field(alias).number(position));
      replay.end();
    }
  }

  /** Returns whether the driver announced the class of what {@code getObject} gave. */
  boolean announces(int index, Object value) {
    return value.getClass().getName().equals(columns[index].className);
  }

  /** Returns whether reading a cell costs no round trip and uses nothing up. */
  boolean isPlain(int index) {
    switch (columns[index].type) {
      case Types.BIT:
      case Types.BOOLEAN:
      case Types.TINYINT:
      case Types.SMALLINT:
      case Types.INTEGER:
      case Types.BIGINT:
      case Types.REAL:
      case Types.FLOAT:
      case Types.DOUBLE:
      case Types.NUMERIC:
      case Types.DECIMAL:
      case Types.CHAR:
      case Types.NCHAR:
      case Types.VARCHAR:
      case Types.NVARCHAR:
      case Types.DATE:
      case Types.TIME:
      case Types.TIMESTAMP:
      case Types.TIME_WITH_TIMEZONE:
      case Types.TIMESTAMP_WITH_TIMEZONE:
      case Types.NULL:
        return true;
      default:
        return "java.util.UUID".equals(columns[index].className);
    }
  }

  private static final class Column {
    final @Nullable String label;
    final @Nullable String name;
    final int type;
    final @Nullable String typeName;
    final @Nullable String className;
    final int precision;
    final int scale;

    Column(ResultSetMetaData metadata, int position) throws SQLException {
      label = metadata.getColumnLabel(position);
      name = metadata.getColumnName(position);
      type = metadata.getColumnType(position);
      typeName = metadata.getColumnTypeName(position);
      className = metadata.getColumnClassName(position);
      precision = metadata.getPrecision(position);
      scale = metadata.getScale(position);
    }

    boolean describes(ResultSetMetaData metadata, int position) throws SQLException {
      return type == metadata.getColumnType(position)
          && Objects.equals(label, metadata.getColumnLabel(position))
          && Objects.equals(className, metadata.getColumnClassName(position))
          && precision == metadata.getPrecision(position)
          && scale == metadata.getScale(position)
          // A type's name can cost a query, and follows from the rest unless the type is exotic.
          && (type < Types.OTHER || Objects.equals(typeName, metadata.getColumnTypeName(position)));
    }
  }
}
