package dev.repeater.console;

import static dev.repeater.console.TestServer.eventually;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server in a JVM of its own, whose working folder also holds its output. */
final class ForkedServer implements AutoCloseable {
  private static final Pattern READY = Pattern.compile("Repeater is listening on (\\S+)\n");

  private final Process process;
  private final Path log;

  ForkedServer(Path folder, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                RepeaterServer.class.getName()));
    command.addAll(List.of(arguments));
    log = Files.createTempFile(folder, "server", ".log");
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  URI awaitUrl() throws IOException {
    eventually().until(() -> !process.isAlive() || READY.matcher(output()).find());
    Matcher ready = READY.matcher(output());
    if (!ready.find()) {
      throw new AssertionError("The server ended with: " + output());
    }
    return URI.create(ready.group(1));
  }

  int awaitExit() {
    eventually().until(() -> !process.isAlive());
    return process.exitValue();
  }

  String output() throws IOException {
    return Files.readString(log);
  }

  void terminate() {
    process.destroy();
    awaitExit();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() {
    process.destroyForcibly();
    awaitExit();
  }
}
