package org.example.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static org.example.sql.Jdbc.query;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import java.util.UUID;

/** Values of every kind, in and out. */
@SuppressWarnings("JavaUtilDate") // JDBC is built on it.
final class ValueScenarios {
  private static final String SAMPLES = "select * from sample order by id";

  Object getters(Connection connection) throws Exception {
    Calendar tokyo = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
    return query(
        connection,
        SAMPLES,
        row ->
            asList(
                row.getString("word"),
                row.getByte("TINY"),
                row.wasNull(),
                row.getShort(3),
                row.getLong("big"),
                row.getBigDecimal("price"),
                row.getFloat("ratio"),
                row.getDouble("exact"),
                row.getBoolean("flag"),
                row.wasNull(),
                row.getString("flag"),
                row.getDate("born"),
                row.getObject("born", LocalDate.class),
                row.getTime("alarm", tokyo),
                row.getTimestamp("seen"),
                row.getString("seen"),
                row.getObject("seen", LocalDateTime.class),
                row.getObject("zoned", OffsetDateTime.class),
                row.getObject("token", UUID.class),
                Arrays.toString(row.getBytes("raw")),
                Arrays.toString(row.getObject("tags", Integer[].class))));
  }

  Object objects(Connection connection) throws Exception {
    return query(
        connection,
        SAMPLES,
        row -> {
          List<Object> cells = new ArrayList<>();
          for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
            cells.add(describe(row.getObject(i)));
          }
          return cells;
        });
  }

  private static String describe(Object value) throws Exception {
    if (value instanceof Array array) {
      Object[] items = (Object[]) array.getArray();
      return array.getBaseTypeName() + describe(items[0]) + Arrays.toString(items);
    }
    return value == null
        ? "null"
        : value.getClass().getSimpleName() + Arrays.deepToString(new Object[] {value});
  }

  Object metadata(Connection connection) throws Exception {
    return query(
        connection,
        "select price as cost from pet where id = 1",
        row -> {
          ResultSetMetaData columns = row.getMetaData();
          return asList(
              columns.getColumnLabel(1),
              columns.getColumnName(1),
              columns.getColumnTypeName(1),
              columns.getColumnClassName(1),
              columns.getPrecision(1),
              columns.getScale(1),
              columns.getTableName(1),
              columns.isNullable(1),
              row.getString("pet.price"));
        });
  }

  Object alteredColumn(Connection connection) throws Exception {
    List<Object> scales = new ArrayList<>();
    try (Statement statement = connection.createStatement()) {
      for (int scale = 1; scale <= 2; scale++) {
        statement.execute(
            "create or replace view money as select cast(1 as decimal(5, " + scale + ")) x");
        scales.addAll(
            query(connection, "select x from money", row -> row.getMetaData().getScale(1)));
      }
    }
    return scales;
  }

  Object binds(Connection connection) throws Exception {
    try (PreparedStatement statement =
        connection.prepareStatement("select ?, ?, ?, ?, ?, ?, ?, ?")) {
      Timestamp reused = Timestamp.from(java.time.Instant.parse("2024-01-02T03:04:05.000000006Z"));
      byte[] bytes = {1};
      statement.setTimestamp(1, reused);
      statement.setBytes(2, bytes.clone());
      reused.setNanos(0);
      statement.setTimestamp(3, reused, Calendar.getInstance(TimeZone.getTimeZone("UTC")));
      statement.setBigDecimal(4, new BigDecimal("12.50"));
      statement.setNull(5, Types.INTEGER);
      statement.setFloat(6, 0.1f);
      statement.setObject(7, LocalDate.of(2024, 1, 2));
      statement.setArray(8, connection.createArrayOf("bigint", new Integer[] {1, 2}));
      return Jdbc.all(statement.executeQuery(), row -> row.getString(4));
    }
  }

  Object readLobs(Connection connection) throws Exception {
    String sql = "select content, body, content c2, body b2 from document where id = 1";
    List<InputStream> later = new ArrayList<>();
    List<Object> read =
        query(
            connection,
            sql,
            row -> {
              Blob blob = row.getBlob(1);
              Clob clob = (Clob) row.getObject(2);
              later.add(row.getBinaryStream(3));
              StringWriter text = new StringWriter();
              row.getCharacterStream(4).transferTo(text);
              return asList(
                  blob.length(),
                  new String(blob.getBytes(79_998, 10), UTF_8),
                  clob.getSubString(1, (int) clob.length()).equals("é😀".repeat(20_000)),
                  text.toString().equals("é😀".repeat(20_000)));
            });
    return read + new String(later.get(0).readNBytes(4), UTF_8);
  }

  Object writeLobs(Connection connection) throws Exception {
    String insert = "insert into document (content, body) values (?, ?)";
    try (PreparedStatement statement = connection.prepareStatement(insert)) {
      statement.setBinaryStream(
          1, new BufferedInputStream(new ByteArrayInputStream("stream+rest".getBytes(UTF_8))), 6);
      statement.setCharacterStream(2, new StringReader("读者"));
      statement.addBatch();
      Blob blob = connection.createBlob();
      blob.setBytes(1, "blob".getBytes(UTF_8));
      Clob clob = connection.createClob();
      try (var writer = clob.setCharacterStream(1)) {
        writer.write("clob");
      }
      statement.setBlob(1, blob);
      statement.setClob(2, clob);
      statement.addBatch();
      statement.executeLargeBatch();
    }
    return query(
        connection,
        "select content, body from document where id > 1 order by id limit 2",
        row -> new String(row.getBytes(1), UTF_8) + row.getString(2));
  }

  Object scroll(Connection connection) throws Exception {
    try (Statement statement =
        connection.createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)) {
      ResultSet rows = statement.executeQuery("select name from pet order by name");
      return asList(
          rows.next(),
          rows.getString(1),
          rows.relative(1),
          rows.getString(1),
          rows.last(),
          rows.getRow(),
          rows.getString(1),
          rows.first(),
          rows.getString(1),
          rows.previous());
    }
  }
}
