package dev.repeater.cli.host;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.ApiCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "hosts",
    description =
        "List the machines that run 'repeater host' with their JVMs, or have one attach or detach.",
    synopsisSubcommandLabel = "[COMMAND]")
public final class HostsCommand extends ApiCommand {
  record Host(String name, List<Jvm> jvms) {}

  record Jvm(
      long pid,
      String startedAt,
      String main,
      @Nullable String app,
      @Nullable Boolean attached,
      @Nullable Request request) {}

  record Request(String id, String app, String action, String state, @Nullable String error) {}

  record Ask(String action, long pid) {}

  private HostsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  public static CommandLine create(Terminal terminal, Settings settings) {
    return new CommandLine(new HostsCommand(terminal, settings))
        .addSubcommand(new Attach(terminal, settings))
        .addSubcommand(new Detach(terminal, settings));
  }

  @Override
  protected int run(Api api) {
    print(api.get(Target.of("api", "hosts")), this::list);
    return 0;
  }

  private void list(Reply reply) {
    List<Host> hosts = reply.items(Host.class);
    if (hosts.isEmpty()) {
      terminal.line("No host is connected. See 'repeater host --help'.");
      return;
    }
    Table table =
        new Table("HOST", "PID", "STARTED", "ALLOWED AS", "AGENT", "MAIN", "LAST REQUEST");
    for (Host host : hosts) {
      if (host.jvms().isEmpty()) {
        table.add(host.name(), null, null, null, null, "(no JVM)", null);
      }
      for (Jvm jvm : host.jvms()) {
        Request last = jvm.request();
        table.add(
            host.name(),
            jvm.pid(),
            Text.time(jvm.startedAt()),
            jvm.app(),
            jvm.attached() == null ? "unknown" : jvm.attached() ? "yes" : "no",
            jvm.main(),
            last == null
                ? null
                : last.action()
                    + " "
                    + last.state()
                    + (last.error() == null ? "" : ": " + last.error()));
      }
    }
    table.print(terminal);
  }

  /** Makes a request and follows it. The server ends one that its host does not. */
  abstract static class Mount extends ApiCommand {
    private static final long POLL_MILLIS = 150;

    private final String action;

    @Parameters(
        index = "0",
        paramLabel = "HOST",
        converter = NotBlank.class,
        description = "As 'repeater hosts' lists it.")
    String host = "";

    @Parameters(index = "1", paramLabel = "PID", description = "One of that host's JVMs.")
    long pid;

    Mount(Terminal terminal, Settings settings, String action) {
      super(terminal, settings);
      this.action = action;
    }

    abstract String done(Request request);

    @Override
    protected final int run(Api api) throws InterruptedException {
      Reply reply = api.post(Target.of("api", "hosts", host, "requests"), new Ask(action, pid));
      Request request = reply.as(Request.class);
      while (!request.state().equals("done")) {
        if (request.state().equals("failed")) {
          throw new Failure(host + ": " + request.error());
        }
        Thread.sleep(POLL_MILLIS);
        reply = api.get(Target.of("api", "hosts", host, "requests", request.id()));
        request = reply.as(Request.class);
      }
      print(reply, last -> terminal.line(done(last.as(Request.class))));
      return 0;
    }
  }

  @Command(
      name = "attach",
      description = "Have a host attach a recording agent to a JVM that it allows.")
  static final class Attach extends Mount {
    Attach(Terminal terminal, Settings settings) {
      super(terminal, settings, "attach");
    }

    @Override
    String done(Request request) {
      return "Attached to JVM %s on %s, which records as %s.".formatted(pid, host, request.app());
    }
  }

  @Command(name = "detach", description = "Have a host take the agent out of a JVM that it allows.")
  static final class Detach extends Mount {
    Detach(Terminal terminal, Settings settings) {
      super(terminal, settings, "detach");
    }

    @Override
    String done(Request request) {
      return "Detached from JVM %s on %s.".formatted(pid, host);
    }
  }
}
