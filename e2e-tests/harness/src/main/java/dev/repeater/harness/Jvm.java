package dev.repeater.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A forked JVM. Its output is kept under {@code target/logs}, and it never outlives the tests. */
public final class Jvm implements AutoCloseable {
  /** How long anything may take on a busy machine before a test gives up. */
  public static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Process process;
  private final Path log;

  private Jvm(Process process, Path log) {
    this.process = process;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
  }

  /** Runs a class from the class path of the calling test. */
  public static Builder main(Class<?> main) {
    return main(main.getName(), System.getProperty("java.class.path"));
  }

  public static Builder main(String className, String classPath) {
    return new Builder(className.replaceAll(".*[.$]", ""), List.of("-cp", classPath, className));
  }

  public static Builder jar(Path jar) {
    return new Builder(String.valueOf(jar.getFileName()), List.of("-jar", jar.toString()));
  }

  public static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Process process() {
    return process;
  }

  /** Returns standard output and error so far. */
  public String output() {
    try {
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until the output holds a match, and fails with the output if the JVM exits first. */
  public MatchResult awaitOutput(String regex) {
    Pattern pattern = Pattern.compile(regex);
    await(regex + " in " + log)
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .until(() -> !process.isAlive() || pattern.matcher(output()).find());
    Matcher matcher = pattern.matcher(output());
    if (!matcher.find()) {
      throw new AssertionError("the JVM exited before printing " + regex + ":\n" + output());
    }
    return matcher.toMatchResult();
  }

  public int awaitExit() {
    return process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join().exitValue();
  }

  /** Sends a signal such as TERM, STOP or CONT. */
  public void signal(String name) {
    try {
      new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().onExit().join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Kills the JVM as {@code kill -9} does, and waits until it is gone. */
  @Override
  public void close() {
    process.destroyForcibly();
    awaitExit();
  }

  public static final class Builder {
    private final String name;
    private final List<String> program;
    private final List<String> flags = new ArrayList<>();
    private final List<String> arguments = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private Path javaHome =
        Path.of(System.getProperty("repeater.java", System.getProperty("java.home")));
    private boolean quickStart = true;

    private Builder(String name, List<String> program) {
      this.name = name;
      this.program = program;
    }

    /** Loads the real agent with options such as {@code app=shop,sample=all}. */
    public Builder agent(String options) {
      return flags("-javaagent:" + Built.agentJar() + "=" + options);
    }

    /** Sets the server and the token, as users do. */
    public Builder server(String address, String token) {
      return variable("REPEATER_SERVER", address).variable("REPEATER_TOKEN", token);
    }

    public Builder javaHome(Path home) {
      javaHome = home;
      return this;
    }

    public Builder flags(String... more) {
      flags.addAll(List.of(more));
      return this;
    }

    public Builder arguments(String... more) {
      arguments.addAll(List.of(more));
      return this;
    }

    public Builder variable(String variable, String value) {
      variables.put(variable, value);
      return this;
    }

    /** Keeps the JVM's own compiler and collector, which start slower and are what users run. */
    public Builder productionDefaults() {
      quickStart = false;
      return this;
    }

    public Jvm start() {
      List<String> command = new ArrayList<>();
      command.add(javaHome.resolve("bin/java").toString());
      if (quickStart) {
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
      }
      command.addAll(flags);
      command.addAll(program);
      command.addAll(arguments);
      try {
        Path logs = Files.createDirectories(Path.of("target", "logs"));
        Path log = Files.createTempFile(logs, name + "-", ".log");
        ProcessBuilder builder =
            new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(variable -> variable.startsWith("REPEATER_"));
        builder.environment().putAll(variables);
        return new Jvm(builder.start(), log);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
