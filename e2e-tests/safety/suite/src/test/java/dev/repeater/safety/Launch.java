package dev.repeater.safety;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.TestConsole;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Describes a fresh JVM of a platform. */
public final class Launch {
  private final Path javaHome;
  private final Packaging packaging;
  private Neighbour neighbour;
  private String options;
  private boolean repeaterFirst;
  private Consumer<Jvm.Builder> changes = jvm -> {};

  Launch(Path javaHome, Packaging packaging, Neighbour neighbour) {
    this.javaHome = javaHome;
    this.packaging = packaging;
    this.neighbour = neighbour;
  }

  /** Adds Repeater, linked to the JVM's own console, with options such as {@code mode=replay}. */
  public Launch agent(String agentOptions) {
    options = agentOptions;
    return this;
  }

  /** Makes {@code Build.isNew()} true. */
  public Launch newBuild() {
    return with(jvm -> jvm.variable("SAFETY_BUILD", "new"));
  }

  public Launch flags(String... flags) {
    return with(jvm -> jvm.flags(flags));
  }

  /** Changes anything else about the command, after the agents are added. */
  public Launch with(Consumer<Jvm.Builder> change) {
    changes = changes.andThen(change);
    return this;
  }

  /** Leaves out the platform's other agent. */
  public Launch alone() {
    neighbour = Neighbour.NONE;
    return this;
  }

  /** Puts Repeater before the platform's other agent rather than after it. */
  public Launch repeaterFirst() {
    repeaterFirst = true;
    return this;
  }

  /** Returns at once; what needs the application waits for it. */
  public App start() {
    Path folder = newFolder();
    TestConsole console = new TestConsole();
    Jvm.Builder jvm = packaging.command(folder).javaHome(javaHome);
    if (!repeaterFirst) {
      neighbour.addTo(jvm, folder);
    }
    if (options != null) {
      console.attach(jvm, options);
    }
    if (repeaterFirst) {
      neighbour.addTo(jvm, folder);
    }
    changes.accept(jvm);
    return new App(jvm.start(), console, folder);
  }

  private static Path newFolder() {
    try {
      Path all = Files.createDirectories(Path.of("target", "jvms").toAbsolutePath());
      return Files.createTempDirectory(all, "jvm");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
