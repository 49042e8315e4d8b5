package org.example.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The two things that most scenarios do. */
final class Jdbc {
  interface Reading {
    Object of(ResultSet row) throws Exception;
  }

  private Jdbc() {}

  static List<Object> query(Connection connection, String sql, Reading reading) throws Exception {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      return all(statement.executeQuery(), reading);
    }
  }

  static List<Object> all(ResultSet rows, Reading reading) throws Exception {
    List<Object> all = new ArrayList<>();
    while (rows.next()) {
      all.add(reading.of(rows));
    }
    return all;
  }

  static int note(Connection connection, String note) throws SQLException {
    try (PreparedStatement statement =
        connection.prepareStatement("insert into entry (note) values (?)")) {
      statement.setString(1, note);
      return statement.executeUpdate();
    }
  }
}
