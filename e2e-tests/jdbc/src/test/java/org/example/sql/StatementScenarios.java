package org.example.sql;

import static java.util.Arrays.asList;
import static org.example.sql.Jdbc.all;
import static org.example.sql.Jdbc.note;
import static org.example.sql.Jdbc.query;

import com.alibaba.druid.pool.DruidDataSource;
import com.alibaba.druid.pool.DruidPooledConnection;
import java.sql.BatchUpdateException;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbc.JdbcPreparedStatement;
import org.h2.jdbc.JdbcResultSet;

/** The ways to run a statement, and to end a transaction. */
final class StatementScenarios {
  private final Connection held;
  private final PreparedStatement prepared;
  private Connection kept;

  StatementScenarios(DataSource pool) throws SQLException {
    held = pool.getConnection();
    prepared = held.prepareStatement("select 1");
  }

  Object readAndWrite(Connection connection) throws Exception {
    connection.setAutoCommit(false);
    List<Object> names =
        query(connection, "select  name\n  from owner order by id", row -> row.getString(1));
    note(connection, "seen");
    connection.commit();
    return names;
  }

  Object batches(Connection connection) throws Exception {
    try (PreparedStatement insert =
            connection.prepareStatement(
                "insert into entry (note) values (?)", Statement.RETURN_GENERATED_KEYS);
        Statement plain = connection.createStatement()) {
      int[] nothing = insert.executeBatch();
      for (String note : List.of("a", "b")) {
        insert.setString(1, note);
        insert.addBatch();
      }
      int[] counts = insert.executeBatch();
      List<Object> keys = all(insert.getGeneratedKeys(), row -> row.getObject(1));
      plain.addBatch("update entry set note = 'c' where note = 'a'");
      plain.addBatch("delete from entry where note in ('b', 'c')");
      return asList(
          nothing.length, Arrays.toString(counts), Arrays.toString(plain.executeBatch()), keys);
    }
  }

  Object results(Connection connection) throws Exception {
    try (Statement statement = connection.createStatement()) {
      return asList(
          statement.execute("select name from owner order by id"),
          all(statement.getResultSet(), row -> row.getString(1)),
          statement.getMoreResults(),
          statement.getUpdateCount(),
          statement.execute("update pet set name = name"),
          statement.getResultSet(),
          statement.getUpdateCount());
    }
  }

  Object procedures(Connection connection) throws Exception {
    try (CallableStatement twice = connection.prepareCall("{? = call twice(?)}");
        CallableStatement owners = connection.prepareCall("call owners()")) {
      twice.registerOutParameter(1, Types.INTEGER);
      twice.setInt(2, 21);
      twice.execute();
      return asList(
          twice.getInt(1),
          twice.wasNull(),
          twice.getObject(1).getClass().getSimpleName(),
          all(owners.executeQuery(), row -> row.getString(1)));
    }
  }

  Object errors(Connection connection) throws Exception {
    List<Object> seen = new ArrayList<>();
    try (PreparedStatement statement =
        connection.prepareStatement("select nothing from pet where id = ?")) {
      statement.setInt(1, 1);
      statement.execute();
    } catch (SQLException e) {
      seen.add(asList(e, e.getSQLState(), e.getErrorCode()));
    }
    try (Statement statement = connection.createStatement()) {
      statement.addBatch("update owner set name = name");
      statement.addBatch("insert into owner (name) values ('Ada')");
      statement.executeBatch();
    } catch (BatchUpdateException e) {
      seen.add(asList(e, Arrays.toString(e.getUpdateCounts()), e.getNextException()));
    }
    return seen;
  }

  Object transactions(Connection connection) throws Exception {
    note(connection, "alone");
    connection.setAutoCommit(false);
    query(connection, "select 1", row -> 1);
    connection.commit();
    note(connection, "kept");
    Savepoint savepoint = connection.setSavepoint();
    connection.rollback(savepoint);
    connection.rollback();
    connection.rollback();
    note(connection, "implicit");
    connection.setAutoCommit(true);
    return connection.getAutoCommit();
  }

  Object commitUnlessAutomatic(Connection connection) throws Exception {
    note(connection, "maybe");
    if (!connection.getAutoCommit()) {
      connection.commit();
    }
    return connection.getAutoCommit();
  }

  Object housekeeping(Connection connection) throws Exception {
    connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
    DatabaseMetaData database = connection.getMetaData();
    return asList(
        connection.isValid(1),
        connection.getTransactionIsolation(),
        connection.getSchema(),
        connection.getWarnings(),
        database.getDatabaseProductName(),
        database.getDatabaseProductName(),
        all(database.getTables(null, null, "PET", null), row -> row.getString("TABLE_NAME")));
  }

  Object casts() throws Exception {
    try (JdbcConnection connection = (JdbcConnection) DriverManager.getConnection(SqlApp.URL);
        JdbcPreparedStatement statement =
            (JdbcPreparedStatement) connection.prepareStatement("select 7")) {
      return all((JdbcResultSet) statement.executeQuery(), row -> row.getInt(1));
    }
  }

  Object unwraps(Connection connection) throws Exception {
    return connection.unwrap(JdbcConnection.class).getClass().getSimpleName();
  }

  Object driverManager() throws Exception {
    try (Connection connection = DriverManager.getConnection(SqlApp.URL)) {
      return readAndWrite(connection);
    }
  }

  Object byThePoolsClass(DataSource pool) throws Exception {
    try (DruidPooledConnection connection = ((DruidDataSource) pool).getConnection()) {
      return readAndWrite(connection);
    }
  }

  Object heldConnection() throws Exception {
    try {
      return readAndWrite(held);
    } finally {
      held.setAutoCommit(true);
    }
  }

  Object heldStatement() throws Exception {
    return all(prepared.executeQuery(), row -> row.getInt(1));
  }

  Object keptConnection(DataSource pool) throws Exception {
    kept = kept == null ? pool.getConnection() : kept;
    return readAndWrite(kept);
  }
}
