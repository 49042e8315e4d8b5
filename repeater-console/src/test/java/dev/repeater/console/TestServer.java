package dev.repeater.console;

import dev.repeater.model.link.Mode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.FileSystemUtils;

/** The one in-process server that all tests share. Each test keeps to an app of its own. */
public final class TestServer {
  private static TestServer shared;

  private final AtomicInteger apps = new AtomicInteger();
  private final ConfigurableApplicationContext context;
  private final URI url;
  private final String adminToken;

  private TestServer() throws IOException {
    Path data = Files.createTempDirectory("repeater-test-");
    context =
        RepeaterServer.start(
            ServerOptions.parse("--port", "0", "--data", data.toString()),
            new PrintStream(OutputStream.nullOutputStream()));
    SpringApplication.getShutdownHandlers()
        .add(() -> FileSystemUtils.deleteRecursively(data.toFile()));
    url =
        URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
    adminToken = Files.readString(data.resolve("admin.token")).strip();
  }

  public static synchronized TestServer shared() {
    if (shared == null) {
      try {
        shared = new TestServer();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return shared;
  }

  /** Waits long enough for a busy machine. */
  public static ConditionFactory eventually() {
    return Awaitility.await().pollDelay(Duration.ZERO).atMost(Duration.ofMinutes(3));
  }

  public URI url() {
    return url;
  }

  public String adminToken() {
    return adminToken;
  }

  public <T> T bean(Class<T> type) {
    return context.getBean(type);
  }

  public <T> T bean(String name, Class<T> type) {
    return context.getBean(name, type);
  }

  /** Returns a name that no other test uses. The app comes into being with its first agent. */
  public String newApp() {
    return "app-" + apps.incrementAndGet();
  }

  public Client admin() {
    return new Client(url, adminToken);
  }

  public Client stranger() {
    return new Client(url, null);
  }

  /** Returns a client with a session and no token. */
  public Client browser() {
    Client browser = stranger();
    browser.postForm("/login", "token=" + adminToken);
    return browser;
  }

  /** Returns an agent that has been admitted and is ready. */
  public AgentClient agent(String app, Mode mode) {
    return agent(app, mode, "build-1", UUID.randomUUID().toString());
  }

  public AgentClient agent(String app, Mode mode, String build, String instance) {
    return new AgentClient(url, adminToken).join(AgentClient.hello(app, mode, build, instance));
  }
}
