package org.example.safety.tasks;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.example.safety.Build;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

/** What tasks do. It gives another answer each time, unless it is replayed. */
@Component
public class Work {
  private final JdbcTemplate jdbc;

  Work(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  static Thread daemon(Runnable body) {
    Thread thread = new Thread(body);
    thread.setDaemon(true);
    return thread;
  }

  public String read() {
    try {
      return jdbc.queryForObject("select rand()", Double.class) + " " + UUID.randomUUID() + ";";
    } catch (DataAccessException e) {
      return "refused;";
    }
  }

  /** Makes the two builds' threads finish in another order. */
  public String readSlowly() {
    pause(Build.isNew() ? 200 : 0);
    return read();
  }

  @Async
  public CompletableFuture<String> readAsync() {
    return CompletableFuture.completedFuture(read());
  }

  public String write(String text) {
    try {
      jdbc.update("INSERT INTO errand (text) VALUES (?)", text);
      return "written;";
    } catch (DataAccessException e) {
      return "refused;";
    }
  }
}
