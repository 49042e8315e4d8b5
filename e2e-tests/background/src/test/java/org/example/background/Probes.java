package org.example.background;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Runs SQL as background work: what looks like a health check has no task on its thread. */
@RestController
class Probes {
  private final HikariDataSource pool;
  private final Connection embedded = DriverManager.getConnection("jdbc:h2:mem:embedded");
  private Connection open;
  private PreparedStatement prepared;

  Probes(HikariDataSource pool) throws SQLException {
    this.pool = pool;
  }

  @GetMapping("/actuator/probe/{name}")
  String probe(@PathVariable String name) {
    try (Connection connection = pool.getConnection();
        Statement statement =
            connection.createStatement(ResultSet.TYPE_FORWARD_ONLY, ResultSet.CONCUR_UPDATABLE)) {
      return String.valueOf(run(name, connection, statement));
    } catch (SQLException e) {
      return e.getMessage();
    }
  }

  private Object run(String name, Connection connection, Statement statement) throws SQLException {
    switch (name) {
      case "begin" -> {
        statement.execute("insert into chore values (1)");
        embedded.createStatement().execute("create table chore (id int)");
        open = pool.getConnection();
        open.setAutoCommit(false);
        prepared = open.prepareStatement("insert into chore values (?)");
        prepared.setInt(1, 2);
        prepared.execute();
      }
      case "read" -> {
        statement.setFetchSize(10);
        int rows = 0;
        for (ResultSet all = statement.executeQuery("select x from system_range(1, 500)");
            all.next(); ) {
          rows++;
        }
        connection.getMetaData().getTables(null, null, "CHORE", null).close();
        return rows + " " + connection.isValid(30);
      }
      case "renew" -> pool.getHikariPoolMXBean().softEvictConnections();
      case "insert" -> statement.executeUpdate("insert into chore values (3)");
      case "ddl" -> statement.execute("drop table chore");
      case "lock" -> statement.executeQuery("select id from chore for update");
      case "procedure" -> connection.prepareCall("{call rand()}").execute();
      case "batch" -> {
        statement.addBatch("delete from chore");
        statement.executeBatch();
      }
      case "row" -> {
        ResultSet rows = statement.executeQuery("select id from chore");
        rows.next();
        rows.deleteRow();
      }
      case "prepared" -> {
        prepared.setInt(1, 4);
        prepared.execute();
      }
      case "commit" -> open.commit();
      case "autoCommit" -> open.setAutoCommit(true);
      case "isolation" -> open.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
      case "embedded" -> embedded.createStatement().execute("insert into chore values (5)");
      default -> throw new IllegalArgumentException(name);
    }
    return "done";
  }
}
