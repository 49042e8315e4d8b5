package dev.repeater.cli.agent;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.ApiCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:Every agent obeyed.", "1:Some did not, in time.", "2:Could not run."})
final class ControlCommand extends ApiCommand {
  enum Order {
    START("started", "Have agents in standby weave and record."),
    FREEZE("frozen", "Stop recording. For a whole app, this holds for later instances too."),
    RESUME("resumed", "Record again after a freeze."),
    UNINSTALL("uninstalled", "Have agents restore the bytecode and leave their JVMs.");

    final String done;
    final String description;

    Order(String done, String description) {
      this.done = done;
      this.description = description;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record Request(String command, @Nullable String instance, @Nullable Integer waitSeconds) {}

  record Compliance(boolean obeyed, boolean frozen, List<Told> items) {}

  record Told(String instance, String host, long pid, boolean obeyed, @Nullable String state) {}

  private final AgentsCommand parent;
  private final Order order;

  @Option(
      names = "--instance",
      paramLabel = "ID",
      converter = NotBlank.class,
      description = "Only this agent, as 'repeater agents' names it.")
  private @Nullable String instance;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "How long to wait for the agents, up to 50 (default: 20).")
  private @Nullable Integer waitSeconds;

  ControlCommand(Terminal terminal, Settings settings, AgentsCommand parent, Order order) {
    super(terminal, settings);
    this.parent = parent;
    this.order = order;
  }

  @Override
  protected int run(Api api) {
    Reply reply =
        api.post(
            Target.of("api", "apps", parent.app(), "agents", "commands"),
            new Request(order.word(), instance, waitSeconds));
    Compliance compliance = reply.as(Compliance.class);
    print(reply, ignored -> show(compliance));
    return compliance.obeyed() ? 0 : 1;
  }

  private void show(Compliance compliance) {
    List<Told> laggards = compliance.items().stream().filter(agent -> !agent.obeyed()).toList();
    for (Told agent : laggards) {
      terminal.line(
          "%s (pid %s, instance %s) %s"
              .formatted(
                  agent.host(),
                  agent.pid(),
                  agent.instance(),
                  agent.state() == null ? "has stopped reporting" : "is still " + agent.state()));
    }
    int told = compliance.items().size();
    terminal.line(
        "%s of %s %s.%s"
            .formatted(
                told - laggards.size(),
                Text.count(told, "agent"),
                order.done,
                compliance.frozen()
                    ? " The app is frozen, for instances that start later too."
                    : ""));
  }
}
