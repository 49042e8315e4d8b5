package dev.repeater.cli.jvm;

import com.sun.tools.attach.AgentInitializationException;
import com.sun.tools.attach.AgentLoadException;
import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.terminal.Failure;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/**
 * Puts the agent into a running JVM and takes it out. Each method returns once that is done, or
 * throws a {@link Failure} with the cause.
 *
 * <p>The request and the answer are files in a folder that only this user can read. The JVM would
 * show an agent's argument in its diagnostics, limits it to 1,024 bytes, and passes no result back.
 */
public final class Attacher {
  private static final int PATIENCE_MINUTES = 5;
  private static final Pattern CREDENTIALS = Pattern.compile("(?i)(^|,)\\s*(server|token)\\s*=");

  private final Path agentJar;

  public Attacher(Path agentJar) {
    this.agentJar = agentJar.toAbsolutePath();
  }

  /** Uses the agent that the launcher has built. */
  public static Attacher ofLauncher() {
    String jar = System.getProperty("repeater.jar.agent");
    if (jar == null) {
      throw new Failure("Run this command with the 'repeater' script at the root of the checkout");
    }
    return new Attacher(Path.of(jar));
  }

  /**
   * Starts the agent with options such as {@code app=shop}, and returns what it says of its link to
   * the server.
   */
  public String attach(LocalJvm jvm, String options, String server, String token)
      throws InterruptedException {
    // Else the local server's admin token could be sent to a server named here.
    if (CREDENTIALS.matcher(options).find()) {
      throw new Failure(
          "Give the server and the token as %s and %s, not as options"
              .formatted(Settings.SERVER, Settings.TOKEN));
    }
    return ask(
        jvm, "attach", Map.of("options", options, Settings.SERVER, server, Settings.TOKEN, token));
  }

  public void detach(LocalJvm jvm) throws InterruptedException {
    detach(jvm, Map.of());
  }

  /** Leaves a replaying agent in place, for a caller that must not be able to lift its guard. */
  public void detachUnlessReplaying(LocalJvm jvm) throws InterruptedException {
    detach(jvm, Map.of("unlessReplaying", "true"));
  }

  private void detach(LocalJvm jvm, Map<String, String> details) throws InterruptedException {
    if (Boolean.FALSE.equals(jvm.attached())) {
      throw new Failure("JVM " + jvm.pid() + ": the agent is not attached");
    }
    ask(jvm, "detach", details);
  }

  private String ask(LocalJvm jvm, String command, Map<String, String> details)
      throws InterruptedException {
    if (!LocalJvms.find(jvm.pid()).started().equals(jvm.started())) {
      throw new Failure("JVM " + jvm.pid() + " has ended, and another has its id");
    }
    Properties request = new Properties();
    request.putAll(details);
    request.putAll(Map.of("command", command, "jar", agentJar.toString()));
    try (Mailbox mailbox = new Mailbox()) {
      try (Writer out = Files.newBufferedWriter(mailbox.request)) {
        request.store(out, null);
      }
      String trouble = load(jvm, "@" + mailbox.request);
      if (!Files.exists(mailbox.answer)) {
        throw new Failure("JVM " + jvm.pid() + " " + trouble);
      }
      String answer = Files.readString(mailbox.answer);
      if (!answer.startsWith("+")) {
        throw new Failure("JVM " + jvm.pid() + ": " + answer.replaceAll("^-|\\.$", ""));
      }
      return answer.substring(1);
    } catch (IOException e) {
      throw new Failure("Cannot use the temporary folder: " + e, e);
    }
  }

  /**
   * Returns what to say if there is no answer. Java 8's success reads as an error to later JDKs.
   */
  private String load(LocalJvm jvm, String argument) throws InterruptedException {
    FutureTask<String> loading = new FutureTask<>(() -> loadNow(jvm, argument));
    Thread thread = new Thread(loading, "attach");
    thread.setDaemon(true);
    thread.start();
    try {
      return loading.get(PATIENCE_MINUTES, TimeUnit.MINUTES);
    } catch (TimeoutException e) {
      return "has not answered in " + PATIENCE_MINUTES + " minutes; see 'repeater jvms'";
    } catch (ExecutionException e) {
      return "cannot be attached to: " + e.getCause();
    }
  }

  private String loadNow(LocalJvm jvm, String argument) {
    String sharing = "; it must see " + agentJar + " and this command's temporary folder";
    try {
      VirtualMachine machine = VirtualMachine.attach(Long.toString(jvm.pid()));
      try {
        machine.loadAgent(agentJar.toString(), argument);
      } finally {
        machine.detach();
      }
      return "did not answer" + sharing;
    } catch (AttachNotSupportedException | IOException e) {
      return "cannot be attached to: " + e.getMessage();
    } catch (AgentLoadException | AgentInitializationException e) {
      return String.valueOf(e.getMessage()).contains("EnableDynamicAgentLoading")
          ? "has attaching disabled; restart it with -XX:+EnableDynamicAgentLoading or -javaagent"
          : "did not load the agent (" + e.getMessage() + ")" + sharing;
    }
  }

  private static final class Mailbox implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("repeater-attach").toAbsolutePath();
    final Path request = folder.resolve("request");
    final Path answer = folder.resolve("answer");

    Mailbox() throws IOException {
      // For Ctrl-C, since the request holds the token.
      folder.toFile().deleteOnExit();
      request.toFile().deleteOnExit();
    }

    @Override
    public void close() throws IOException {
      Files.deleteIfExists(request);
      Files.deleteIfExists(answer);
      Files.deleteIfExists(folder);
    }
  }
}
