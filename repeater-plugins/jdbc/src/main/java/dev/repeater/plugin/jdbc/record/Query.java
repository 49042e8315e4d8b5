package dev.repeater.plugin.jdbc.record;

import dev.repeater.plugin.jdbc.call.Sql;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A statement's text, and the columns that it gave last time. */
final class Query {
  final Sql sql;

  private volatile @Nullable Columns columns;

  Query(Sql sql) {
    this.sql = sql;
  }

  static Query parse(String text) {
    return new Query(Sql.parse(text));
  }

  Columns columns(ResultSetMetaData metadata) throws SQLException {
    Columns known = columns;
    if (known == null || !known.describes(metadata)) {
      known = new Columns(metadata);
      columns = known;
    }
    return known;
  }
}
