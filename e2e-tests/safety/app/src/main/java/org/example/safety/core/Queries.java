package org.example.safety.core;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.example.safety.Build;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/core")
class Queries {
  private static final String NOTE = "INSERT INTO note (text) VALUES (?)";

  private final CyclicBarrier both = new CyclicBarrier(2);
  private final DataSource source;
  private final JdbcTemplate jdbc;

  Queries(DataSource source, JdbcTemplate jdbc) {
    this.source = source;
    this.jdbc = jdbc;
  }

  @GetMapping("/names")
  String names(@RequestParam List<Integer> old, @RequestParam List<Integer> next) {
    return (Build.isNew() ? next : old).stream().map(this::name).collect(Collectors.joining(" "));
  }

  @GetMapping("/added-query")
  String addedQuery() {
    if (Build.isNew()) {
      jdbc.queryForList("SELECT stock FROM item WHERE id = ?", 1).get(0).clear();
    }
    jdbc.update(NOTE, "seen");
    return name(1);
  }

  @GetMapping("/changed-write")
  String changedWrite() {
    jdbc.update(NOTE, Build.isNew() ? "refunded" : "paid");
    return "done";
  }

  @GetMapping("/missing-write")
  String missingWrite() {
    if (!Build.isNew()) {
      jdbc.update(NOTE, "paid");
    }
    return "done";
  }

  /** Two replays are half done at the same moment. */
  @GetMapping("/twice")
  String twice() throws InterruptedException, BrokenBarrierException, TimeoutException {
    String first = name(1) + UUID.randomUUID();
    if (Build.isNew()) {
      both.await(1, TimeUnit.MINUTES);
    }
    jdbc.update(NOTE, first);
    return first + name(2) + UUID.randomUUID();
  }

  @GetMapping("/housekeeping")
  String housekeeping() throws SQLException {
    try (Connection connection = source.getConnection()) {
      if (Build.isNew() && connection.isValid(1)) {
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        connection.setReadOnly(true);
        connection.setAutoCommit(false);
        connection.clearWarnings();
      }
      try (Statement statement = connection.createStatement()) {
        return column(statement.executeQuery("SELECT id FROM item ORDER BY id")).toString();
      }
    }
  }

  @GetMapping("/keys")
  String keys() throws SQLException {
    try (Connection connection = source.getConnection();
        PreparedStatement insert =
            connection.prepareStatement(NOTE, Statement.RETURN_GENERATED_KEYS)) {
      insert.setString(1, "keyed");
      insert.executeUpdate();
      List<Long> keys = column(insert.getGeneratedKeys());
      insert.addBatch();
      insert.addBatch();
      insert.executeBatch();
      keys.addAll(column(insert.getGeneratedKeys()));
      return keys.toString();
    }
  }

  private String name(int id) {
    return String.join(
        "", jdbc.queryForList("SELECT name FROM item WHERE id = ?", String.class, id));
  }

  private static List<Long> column(ResultSet rows) throws SQLException {
    List<Long> column = new ArrayList<>();
    while (rows.next()) {
      column.add(rows.getLong(1));
    }
    return column;
  }
}
