package dev.repeater.storage.metadata;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.jspecify.annotations.Nullable;

/** Keeps a time as epoch milliseconds, which no database's or driver's time zone can shift. */
final class InstantColumn extends BaseTypeHandler<Instant> {
  @Override
  public void setNonNullParameter(PreparedStatement sql, int index, Instant time, JdbcType type)
      throws SQLException {
    sql.setLong(index, time.toEpochMilli());
  }

  @Override
  public @Nullable Instant getNullableResult(ResultSet row, String column) throws SQLException {
    return read(row.getObject(column, Long.class));
  }

  @Override
  public @Nullable Instant getNullableResult(ResultSet row, int column) throws SQLException {
    return read(row.getObject(column, Long.class));
  }

  @Override
  public @Nullable Instant getNullableResult(CallableStatement call, int column)
      throws SQLException {
    return read(call.getObject(column, Long.class));
  }

  private static @Nullable Instant read(@Nullable Long millis) {
    return millis == null ? null : Instant.ofEpochMilli(millis);
  }
}
