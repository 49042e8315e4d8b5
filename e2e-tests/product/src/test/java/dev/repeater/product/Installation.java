package dev.repeater.product;

import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** A server of a test class's own, with the command pointed at it. */
final class Installation implements AutoCloseable {
  private final RealServer server;

  Installation(Path data) {
    server = new RealServer(data);
  }

  RealServer server() {
    return server;
  }

  /** Runs the command to its end. The arguments are separated by spaces. */
  Launch repeater(String arguments, String... more) {
    Launch launch =
        start(
            server.address(),
            server.adminToken(),
            Stream.concat(Stream.of(arguments.split(" ", -1)), Stream.of(more))
                .toArray(String[]::new));
    launch.exitCode();
    return launch;
  }

  static Launch start(String address, String token, String... arguments) {
    return new Launch(
        Launch.LAUNCHER,
        Map.of("REPEATER_NO_BUILD", "1", "REPEATER_SERVER", address, "REPEATER_TOKEN", token),
        arguments);
  }

  /** Returns a browser that is logged in and at a page. */
  Browser browse(String page) {
    Browser browser = new Browser();
    browser.open(repeater("login").exits(0).out().strip());
    browser.open(server.address() + page);
    return browser;
  }

  static ConditionFactory eventually() {
    return await().atMost(Jvm.PATIENCE).pollDelay(Duration.ZERO).pollInSameThread();
  }

  @Override
  public void close() {
    server.close();
  }
}
