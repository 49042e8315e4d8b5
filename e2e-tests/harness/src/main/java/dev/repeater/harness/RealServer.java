package dev.repeater.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** The server jar in a JVM of its own, which can be killed and started again on its data. */
public final class RealServer implements AutoCloseable {
  private final Path data;
  private final UnaryOperator<Jvm.Builder> settings;
  private final int port = Jvm.freePort();
  private Jvm jvm;

  public RealServer(Path data) {
    this(data, UnaryOperator.identity());
  }

  public RealServer(Path data, UnaryOperator<Jvm.Builder> settings) {
    this.data = data;
    this.settings = settings;
    jvm = launch();
  }

  private Jvm launch() {
    Jvm started =
        settings
            .apply(Jvm.jar(Built.serverJar()))
            .flags("-Xmx512m")
            .arguments("--port", Integer.toString(port), "--data", data.toString())
            .start();
    started.awaitOutput("Repeater is listening on");
    return started;
  }

  /** Kills the server if it still runs, and starts it on the same port and data. */
  public void restart() {
    jvm.close();
    jvm = launch();
  }

  public Jvm jvm() {
    return jvm;
  }

  public String address() {
    return "http://127.0.0.1:" + port;
  }

  public String adminToken() {
    try {
      return Files.readString(data.resolve("admin.token")).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives a JVM the real agent, linked to this server. */
  public Jvm.Builder attach(Jvm.Builder application, String options) {
    return application.agent(options).server(address(), adminToken());
  }

  /** Starts a request to the REST API as the admin. */
  public HttpRequest.Builder api(String path) {
    return HttpRequest.newBuilder(URI.create(address() + "/api" + path))
        .header("Authorization", "Bearer " + adminToken());
  }

  @Override
  public void close() {
    jvm.close();
  }
}
