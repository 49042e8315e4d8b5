package dev.repeater.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One call of the launcher, with its two output streams kept apart. */
final class Launch implements AutoCloseable {
  static final Path LAUNCHER = Built.root().resolve("repeater");

  private final Process process;
  private final Path out;
  private final Path err;

  Launch(Path launcher, Map<String, String> variables, String... arguments) {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    command.addAll(List.of(arguments));
    try {
      Path logs = Files.createDirectories(Path.of("target", "logs"));
      out = Files.createTempFile(logs, "repeater-", ".out");
      err = Files.createTempFile(logs, "repeater-", ".err");
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
      builder.environment().keySet().removeIf(name -> name.startsWith("REPEATER_"));
      builder.environment().putAll(variables);
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
  }

  Process process() {
    return process;
  }

  int exitCode() {
    return process.onExit().orTimeout(10, TimeUnit.MINUTES).join().exitValue();
  }

  Launch exits(int code) {
    assertThat(exitCode()).as("exit code, after:%n%s%s", out(), err()).isEqualTo(code);
    return this;
  }

  /** Checks that it could not run and said why in one line, and returns the line. */
  String error() {
    exits(2);
    assertThat(out()).isEmpty();
    assertThat(err()).hasLineCount(1).startsWith("repeater: ");
    return err();
  }

  String out() {
    return read(out);
  }

  String err() {
    return read(err);
  }

  JsonObject json() {
    return JsonParser.parseString(out()).getAsJsonObject();
  }

  /** Waits for a match on standard output, and returns its first group. */
  String awaitOut(String regex) {
    Matcher matcher = Pattern.compile(regex).matcher("");
    await()
        .atMost(Jvm.PATIENCE.multipliedBy(3))
        .until(() -> !process.isAlive() || matcher.reset(out()).find());
    assertThat(matcher.reset(out()).find()).as("%s in:%n%s%s", regex, out(), err()).isTrue();
    return matcher.group(1);
  }

  @Override
  public void close() {
    process.destroy();
    exitCode();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
