package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.harness.Caller;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.RecordAndReplay.Exchange;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * The application in one JVM. The console is there even if the JVM starts without Repeater, so that
 * an agent can be attached to it.
 */
public record App(Jvm jvm, TestConsole console, Path folder) implements AutoCloseable {
  /** Waits until the application serves, and returns where it serves a path. */
  public URI uri(String path) {
    return RecordAndReplay.uri(jvm, path);
  }

  public HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(uri(path));
  }

  public HttpResponse<byte[]> send(HttpRequest.Builder request) {
    return Caller.send(request);
  }

  /** Returns the body of a GET's response, whatever its status. */
  public String get(String path) {
    return new String(send(request(path)).body(), UTF_8);
  }

  public Recording record(String path) {
    return record(request(path)).recording();
  }

  public Exchange record(HttpRequest.Builder request) {
    return Caller.record(console, request);
  }

  public Outcome replay(Recording recording) {
    uri("");
    return console.replay(recording);
  }

  /** Runs a query on the real database, unseen by the agent, and returns its first column. */
  public List<String> query(String sql) {
    uri("");
    String port = jvm.awaitOutput("database on (\\d+)\\s").group(1);
    String url = "jdbc:h2:tcp://127.0.0.1:" + port + "/mem:safety";
    try (Connection connection = DriverManager.getConnection(url, "sa", "");
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      List<String> column = new ArrayList<>();
      while (rows.next()) {
        column.add(rows.getString(1));
      }
      return column;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    jvm.close();
    console.close();
  }
}
