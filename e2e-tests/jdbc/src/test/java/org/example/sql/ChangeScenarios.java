package org.example.sql;

import static java.util.Arrays.asList;
import static org.example.sql.Jdbc.note;
import static org.example.sql.Jdbc.query;
import static org.example.sql.SqlApp.NEW_BUILD;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.LocalDateTime;

/** Where the new build differs from the old. */
final class ChangeScenarios {
  Object value(Connection connection) throws Exception {
    return note(connection, NEW_BUILD ? "new" : "old");
  }

  Object addedQuery(Connection connection) throws Exception {
    return NEW_BUILD ? query(connection, "select 'secret' from owner", row -> 1) : "";
  }

  Object rollsBack(Connection connection) throws Exception {
    connection.setAutoCommit(false);
    note(connection, "paid");
    if (NEW_BUILD) {
      connection.rollback();
    } else {
      connection.commit();
    }
    return "went on";
  }

  Object layout(Connection connection) throws Exception {
    return query(
        connection,
        NEW_BUILD ? "select name\n\tfrom owner " : "select name from owner",
        row -> row.getString(1));
  }

  Object moreColumns(Connection connection) throws Exception {
    return query(
        connection,
        "select id, big, seen, token from sample where id = 1",
        row ->
            NEW_BUILD
                ? asList(
                    row.getString(1),
                    row.getBigDecimal(2),
                    row.getObject(3, LocalDateTime.class),
                    row.getString(4))
                : row.getInt(1));
  }

  Object unreadLob(Connection connection) throws Exception {
    return query(
        connection,
        "select id, body from document where id = 1",
        row -> row.getString(NEW_BUILD ? 2 : 1));
  }

  Object finerGetter(Connection connection) throws Exception {
    return query(
        connection,
        "select price from pet where id = 1",
        row -> NEW_BUILD ? row.getBigDecimal(1) : (Object) row.getInt(1));
  }

  Object moreOfAStream(Connection connection) throws Exception {
    return query(
        connection,
        "select content from document where id = 1",
        row -> row.getBinaryStream(1).readNBytes(NEW_BUILD ? 20 : 10).length);
  }

  Object moreRows(Connection connection) throws Exception {
    try (Statement statement = connection.createStatement()) {
      ResultSet rows = statement.executeQuery("select name from pet");
      return rows.next() && (!NEW_BUILD || rows.next());
    }
  }

  Object coldQuestion(Connection connection) throws Exception {
    return NEW_BUILD ? connection.getMetaData().getDriverName() : "H2 JDBC Driver";
  }
}
