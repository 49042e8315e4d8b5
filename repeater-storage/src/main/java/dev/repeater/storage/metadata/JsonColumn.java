package dev.repeater.storage.metadata;

import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import tools.jackson.databind.json.JsonMapper;

/** Keeps JSON in a text column, because H2 and MySQL return a json column differently. */
final class JsonColumn<T> extends BaseTypeHandler<T> {
  private final Class<T> content;

  JsonColumn(Class<T> content) {
    this.content = content;
  }

  @Override
  public void setNonNullParameter(PreparedStatement sql, int index, T value, JdbcType type)
      throws SQLException {
    sql.setString(index, JsonMapper.shared().writeValueAsString(value));
  }

  @Override
  public T getNullableResult(ResultSet row, String column) throws SQLException {
    return read(row.getString(column));
  }

  @Override
  public T getNullableResult(ResultSet row, int column) throws SQLException {
    return read(row.getString(column));
  }

  @Override
  public T getNullableResult(CallableStatement call, int column) throws SQLException {
    return read(call.getString(column));
  }

  private T read(String json) {
    return JsonMapper.shared().readValue(json, content);
  }
}
