package dev.repeater.cli.agent;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.command.ApiCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "agents",
    description = "Show an app's connected agents, or give those that record a command.",
    synopsisSubcommandLabel = "[COMMAND]")
public final class AgentsCommand extends ApiCommand {
  /** It may stand before a subcommand or after it, so picocli cannot be the one to require it. */
  @Option(
      names = "--app",
      scope = CommandLine.ScopeType.INHERIT,
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "The app, as named in the agent's options.")
  private @Nullable String app;

  private AgentsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  public static CommandLine create(Terminal terminal, Settings settings) {
    AgentsCommand parent = new AgentsCommand(terminal, settings);
    CommandLine agents = new CommandLine(parent);
    for (ControlCommand.Order order : ControlCommand.Order.values()) {
      CommandLine control = new CommandLine(new ControlCommand(terminal, settings, parent, order));
      control.getCommandSpec().usageMessage().description(order.description);
      agents.addSubcommand(order.word(), control);
    }
    return agents;
  }

  String app() {
    if (app == null) {
      throw new Failure("Missing required option: '--app=NAME'; see 'repeater agents --help'");
    }
    return app;
  }

  @Override
  protected int run(Api api) {
    print(api.get(Agent.route(app())), this::list);
    return 0;
  }

  private void list(Reply reply) {
    List<Agent> agents = reply.items(Agent.class);
    if (agents.isEmpty()) {
      terminal.line(
          "No agent of %s is connected. See 'repeater doctor --app %s'.".formatted(app, app));
    }
    agents.forEach(agent -> agent.print(terminal));
  }
}
