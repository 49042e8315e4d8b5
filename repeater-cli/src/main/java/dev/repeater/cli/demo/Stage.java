package dev.repeater.cli.demo;

import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A scratch folder and the JVMs that run in it. Both go when it closes, or on a signal. */
final class Stage implements AutoCloseable {
  private final Terminal terminal;
  private final Path folder;
  private final List<Jvm> jvms = new ArrayList<>();
  private boolean closed;

  Stage(Terminal terminal) {
    this.terminal = terminal;
    // The hook comes first and waits for the lock, so a signal cannot fall between the two.
    synchronized (this) {
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
      try {
        folder = Files.createTempDirectory("repeater-demo-").toAbsolutePath();
      } catch (IOException e) {
        closed = true;
        throw new Failure("Cannot make a scratch folder (" + e + "); set TMPDIR to another", e);
      }
    }
  }

  Path folder() {
    return folder;
  }

  synchronized Jvm start(String name, Map<String, String> environment, String... arguments)
      throws IOException {
    if (closed) {
      throw new Failure("The demo was stopped");
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // Four JVMs start on what may be a laptop, and none lives long enough to need more.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx512m"));
    command.addAll(List.of("-XX:-UsePerfData", "-Djava.io.tmpdir=" + folder));
    command.addAll(List.of(arguments));
    Path log = Files.createTempFile(folder, "process-", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // What the user has set for their own server or service must not steer these.
    builder.environment().keySet().removeIf(key -> key.matches("(REPEATER|SPRING|SERVER)_.*"));
    builder.environment().putAll(environment);
    Jvm jvm = new Jvm(name, builder.start(), log);
    jvms.add(jvm);
    return jvm;
  }

  synchronized void stop(Jvm jvm) {
    jvm.kill();
    jvms.remove(jvm);
  }

  /** Shows the logs of the JVMs that died, or else of all. A signal is no failure to explain. */
  synchronized void showLogs() {
    if (!closed) {
      List<Jvm> dead = jvms.stream().filter(jvm -> !jvm.isAlive()).toList();
      for (Jvm jvm : dead.isEmpty() ? jvms : dead) {
        jvm.showLog(terminal);
      }
    }
  }

  synchronized boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    jvms.forEach(Jvm::kill);
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      terminal.error("Cannot remove " + folder + " (" + e + "); remove it by hand");
    }
  }
}
