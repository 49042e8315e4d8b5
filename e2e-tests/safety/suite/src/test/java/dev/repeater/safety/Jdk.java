package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.harness.Built;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Asks {@code scripts/jdk} for a JDK. */
final class Jdk {
  private Jdk() {}

  static Path home(int version) {
    try {
      Process script =
          new ProcessBuilder(Built.file("scripts/jdk").toString(), String.valueOf(version))
              .redirectErrorStream(true)
              .start();
      String output = new String(script.getInputStream().readAllBytes(), UTF_8).strip();
      if (script.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(output);
      }
      return Path.of(output.substring(output.lastIndexOf('\n') + 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
