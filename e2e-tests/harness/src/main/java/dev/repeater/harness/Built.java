package dev.repeater.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Where the build puts what the tests run. */
public final class Built {
  private Built() {}

  public static Path root() {
    return Path.of(Objects.requireNonNull(System.getProperty("repeater.root"), "repeater.root"));
  }

  public static Path agentJar() {
    return file("repeater-agent/dist/target/repeater-agent.jar");
  }

  public static Path serverJar() {
    return file("repeater-console/target/repeater-server.jar");
  }

  /** Returns a built file by its path from the project's root. */
  public static Path file(String path) {
    Path file = root().resolve(path);
    if (!Files.exists(file)) {
      throw new IllegalStateException(path + " is not built; run scripts/test");
    }
    return file;
  }
}
