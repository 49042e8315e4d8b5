package dev.repeater.cli.host;

import dev.repeater.cli.api.Settings;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.jvm.Attacher;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "host",
    description = {
      "List this machine's JVMs to the console, and attach a recording agent to the allowed ones when it asks.",
      "It opens no port. Run it as the JVMs' user, with a token from 'repeater token create --mode host'."
    })
public final class HostCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final Settings settings;

  @Option(
      names = "--allow",
      arity = "1..*",
      paramLabel = "APP=PATTERN",
      description =
          "Let JVMs whose main class or jar matches be recorded as this app, as in 'shop=shop*.jar'. With none, nothing is ever attached.")
  private List<String> allow = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "What the console calls this machine (default: its host name).")
  private @Nullable String name;

  @Option(
      names = "--plaintext",
      description = "Allow an http:// server that is not on loopback, for the agents too.")
  private boolean plaintext;

  public HostCommand(Terminal terminal, Settings settings) {
    this.terminal = terminal;
    this.settings = settings;
  }

  @Override
  public Integer call() throws InterruptedException {
    AllowList allowed = new AllowList(allow);
    String server = settings.server();
    if (!plaintext && !isPrivate(server)) {
      throw new Failure(
          server
              + " is not on loopback, and tokens would travel in the clear; use https://, or give --plaintext");
    }
    if (!settings.hasToken()) {
      throw new Failure(
          "Set " + Settings.TOKEN + " to a token from 'repeater token create --mode host'");
    }
    if (allow.isEmpty()) {
      terminal.note("There is no --allow, so this host only lists its JVMs.");
    }
    Poller poller =
        new Poller(
            name == null ? hostName() : name,
            settings.api(),
            new Mounter(allowed, Attacher.ofLauncher(), server, plaintext),
            terminal);
    Runtime.getRuntime().addShutdownHook(new Thread(poller::leave));
    poller.run();
    return 0;
  }

  /** Asks no name server, whose answer could differ when the connection is made. */
  static boolean isPrivate(String server) {
    URI uri = URI.create(server);
    return "https".equals(uri.getScheme())
        || uri.getHost().matches("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[(::1|(0:){7}1)]");
  }

  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      throw new Failure("This machine does not know its name; give one with --name", e);
    }
  }
}
