package org.example.sql;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Stored procedures, which H2 runs on the caller's thread through a JDBC connection of its own. */
public final class Procedures {
  private Procedures() {}

  public static int twice(int number) {
    return 2 * number;
  }

  public static ResultSet owners(Connection connection) throws SQLException {
    return connection.createStatement().executeQuery("select name from owner order by id");
  }
}
