package dev.repeater.cli.agent;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.AppCommand;
import dev.repeater.cli.terminal.Terminal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(name = "agents", description = "Show an app's connected agents, and what they have seen.")
public final class AgentsCommand extends AppCommand {
  record Agent(
      String host,
      String mode,
      String build,
      String environment,
      boolean ready,
      Map<String, Long> counts,
      Map<String, String> plugins) {}

  public AgentsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  @Override
  protected int run(Api api) {
    print(api.get(Target.of("api", "apps", app, "agents")), this::list);
    return 0;
  }

  private void list(Reply reply) {
    List<Agent> agents = reply.items(Agent.class);
    if (agents.isEmpty()) {
      terminal.line("No agent of " + app + " is connected. See 'repeater agent-path --help'.");
    }
    for (Agent agent : agents) {
      terminal.line(
          "%s: mode=%s, build=%s, env=%s%s"
              .formatted(
                  agent.host(),
                  agent.mode(),
                  agent.build(),
                  agent.environment(),
                  agent.ready() || agent.mode().equals("record") ? "" : " (not ready)"));
      terminal.line("  calls    " + describe(agent.counts()));
      terminal.line("  plugins  " + describe(agent.plugins()));
    }
  }

  private static String describe(Map<String, ?> facts) {
    return new TreeMap<>(facts)
        .entrySet().stream()
            .map(fact -> fact.getKey() + " " + fact.getValue())
            .collect(Collectors.joining(", "));
  }
}
