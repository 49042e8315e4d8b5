package dev.repeater.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.agent.core.weave.SectionLoader;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent in a loader of its own. It never throws, since that would end the JVM.
 *
 * <p>The JVM keeps this class from the first jar that it was given, and runs it for later ones too.
 * So it does little, and takes the rest from the jar that a request names.
 */
public final class Premain {
  /** Detaches the agent that is in this JVM, and returns what it had to leave behind. */
  private static final AtomicReference<@Nullable Callable<String>> SEAT = new AtomicReference<>();

  private Premain() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    startAndSay(options, instrumentation, false);
  }

  /**
   * Takes options, or {@code @} and the path of a request from the {@code repeater} command. The
   * answer goes beside that file, and starts with {@code +} or {@code -}.
   */
  public static void agentmain(@Nullable String argument, Instrumentation instrumentation) {
    if (argument == null || !argument.startsWith("@")) {
      startAndSay(argument, instrumentation, true);
      return;
    }
    try {
      Path file = Paths.get(argument.substring(1));
      String answer = answer(read(file), instrumentation);
      Files.write(file.resolveSibling("answer"), answer.getBytes(UTF_8));
    } catch (Throwable e) {
      say("a request to attach or detach cannot be read or answered: " + e);
    }
  }

  private static synchronized void startAndSay(
      @Nullable String options, Instrumentation instrumentation, boolean late) {
    if (SEAT.get() != null) {
      say("the agent was given twice; only the first is used");
      return;
    }
    try {
      String why = start(options, System.getenv(), instrumentation, ownJar(), late);
      if (SEAT.get() == null) {
        say(why + " The application runs without the agent.");
      }
    } catch (Throwable e) {
      say("the agent could not start, and stays off: " + cause(e));
    }
  }

  private static synchronized String answer(
      Map<String, String> request, Instrumentation instrumentation) {
    Callable<String> running = SEAT.get();
    String command = request.get("command");
    try {
      if ("detach".equals(command)) {
        if (running == null) {
          return "-the agent is not attached";
        }
        if (request.containsKey("unlessReplaying") && ((BooleanSupplier) running).getAsBoolean()) {
          return "-the agent is replaying, and only a command on its own machine lifts its guard";
        }
        String left = running.call();
        return left.isEmpty() ? "+" : "-the agent has stopped, but " + left;
      }
      if (running != null) {
        return "-the agent is already attached";
      }
      File jar = new File(request.getOrDefault("jar", ""));
      String news = start(request.get("options"), request, instrumentation, jar, true);
      return (SEAT.get() != null ? "+" : "-") + news;
    } catch (Throwable e) {
      return "-the agent could not " + command + ": " + cause(e);
    }
  }

  /**
   * The jar closes when its loaders are collected and no sooner: an object of the agent's that the
   * application still holds after a detach, such as a future's stage, may need a class from it.
   */
  private static String start(
      @Nullable String options,
      Map<String, String> variables,
      Instrumentation instrumentation,
      File file,
      boolean late)
      throws IOException, ReflectiveOperationException {
    ZipFile jar = new ZipFile(file);
    ClassLoader loader =
        new SectionLoader(jar, Collections.singletonList("core"), SectionLoader.platform());
    loader
        .loadClass("dev.repeater.agent.core.plugin.Launcher")
        .getMethod("prepare", Instrumentation.class, ZipFile.class)
        .invoke(null, instrumentation, jar);
    return (String)
        loader
            .loadClass("dev.repeater.agent.core.AgentMain")
            .getMethod(
                "start",
                String.class,
                Map.class,
                Instrumentation.class,
                ZipFile.class,
                boolean.class,
                AtomicReference.class)
            .invoke(null, options, variables, instrumentation, jar, late, SEAT);
  }

  private static Map<String, String> read(Path file) throws IOException {
    Properties properties = new Properties();
    try (Reader in = Files.newBufferedReader(file, UTF_8)) {
      properties.load(in);
    }
    Map<String, String> request = new HashMap<>();
    for (String name : properties.stringPropertyNames()) {
      request.put(name, properties.getProperty(name));
    }
    return request;
  }

  private static File ownJar() throws URISyntaxException {
    return new File(Premain.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static String cause(Throwable e) {
    return String.valueOf(e instanceof InvocationTargetException ? e.getCause() : e);
  }

  private static void say(String line) {
    System.err.println("[repeater] " + line.replaceAll("\\p{Cntrl}+", " "));
  }
}
