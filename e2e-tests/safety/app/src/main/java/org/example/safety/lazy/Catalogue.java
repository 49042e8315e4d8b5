package org.example.safety.lazy;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.support.GeneratedKeyHolder;

/** Reads, writes and starts work as it is built, and keeps a connection and an executor. */
class Catalogue {
  private final String name;
  private final String first;
  private final PreparedStatement lookUp;
  private final ExecutorService executor = Executors.newSingleThreadExecutor();

  @SuppressWarnings("FutureReturnValueIgnored") // It runs for as long as the JVM does.
  Catalogue(String name, DataSource source) {
    this.name = name;
    JdbcTemplate jdbc = new JdbcTemplate(source);
    first = jdbc.queryForObject("SELECT name FROM item WHERE id = ?", String.class, 1);
    GeneratedKeyHolder key = new GeneratedKeyHolder();
    jdbc.update(
        connection -> {
          PreparedStatement insert =
              connection.prepareStatement(
                  "INSERT INTO lazy_start (name) VALUES (?)", Statement.RETURN_GENERATED_KEYS);
          insert.setString(1, name);
          return insert;
        },
        key);
    Objects.requireNonNull(key.getKey());
    try {
      lookUp = source.getConnection().prepareStatement("SELECT name FROM item WHERE id = ?");
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    Thread watcher = new Thread(this::watch);
    watcher.setDaemon(true);
    watcher.start();
    Executors.newSingleThreadExecutor().execute(this::watch);
    Executors.newSingleThreadScheduledExecutor()
        .schedule(this::refresh, 100, TimeUnit.MILLISECONDS);
  }

  /** Asks what the initialiser asked, and so must not find that answer used up. */
  String describe(JdbcTemplate jdbc) throws Exception {
    Callable<String> again =
        () -> jdbc.queryForObject("SELECT name FROM item WHERE id = ?", String.class, 1);
    return first
        + " "
        + executor.submit(again).get()
        + " "
        + executor.submit(UUID::randomUUID).get();
  }

  private void refresh() {
    try {
      lookUp.setInt(1, 3);
      try (ResultSet rows = lookUp.executeQuery()) {
        rows.next();
        System.out.println(name + " refreshed " + rows.getString(1));
      }
      lookUp.getConnection().close();
    } catch (SQLException e) {
      System.out.println(name + " could not refresh: " + e);
    }
  }

  private void watch() {
    try {
      while (true) {
        Thread.sleep(1000);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
