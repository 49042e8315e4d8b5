package dev.repeater.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One process of the demo, and its log. */
final class Jvm {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int LOG_LINES = 30;

  private final String name;
  private final Process process;
  private final Path log;

  Jvm(String name, Process process, Path log) {
    this.name = name;
    this.process = process;
    this.log = log;
  }

  /** Waits until the log has a match, and returns its first group. */
  String awaitLog(Pattern pattern) throws InterruptedException {
    Matcher matcher = pattern.matcher("");
    await("start", () -> matcher.reset(log()).find());
    return matcher.group(1);
  }

  void await(String what, BooleanSupplier done) throws InterruptedException {
    long start = System.nanoTime();
    while (!done.getAsBoolean()) {
      if (!process.isAlive()) {
        throw died();
      }
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new Failure(
            "%s did not %s in %s minutes; see the logs above"
                .formatted(name, what, PATIENCE.toMinutes()));
      }
      Thread.sleep(100);
    }
  }

  /** Returns only by failing, once the process has ended. */
  void attend() throws InterruptedException {
    process.waitFor();
    throw died();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Its data is about to be deleted, so there is nothing to shut down for. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  void showLog(Terminal terminal) {
    List<String> lines = log().replace("\t", "    ").lines().toList();
    terminal.note("--- " + name + " ---");
    lines.stream().skip(Math.max(0, lines.size() - LOG_LINES)).forEach(terminal::note);
  }

  private Failure died() {
    return new Failure(name + " ended with code " + process.exitValue() + "; see its log above");
  }

  private String log() {
    try {
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
