package dev.repeater.cli.agent;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.AppCommand;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = "Say what is wrong with an app's agents, and what to do about it.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:Healthy.", "1:Something is wrong.", "2:Could not run."})
public final class DoctorCommand extends AppCommand {
  private static final int SHOWN_AGENTS = 5;
  private static final int NAMED_HOSTS = 5;

  record Diagnosis(boolean healthy, long recordings, List<Finding> findings, List<Agent> agents) {}

  record Finding(String level, String summary, String advice, List<String> instances) {}

  public DoctorCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  @Override
  protected int run(Api api) {
    Reply reply = api.get(Target.of("api", "apps", app, "doctor"));
    Diagnosis diagnosis = reply.as(Diagnosis.class);
    print(reply, ignored -> show(diagnosis));
    return diagnosis.healthy() ? 0 : 1;
  }

  /** The findings come last, where the eye lands. */
  private void show(Diagnosis diagnosis) {
    List<Agent> agents = diagnosis.agents();
    for (Agent agent : agents.subList(0, Math.min(SHOWN_AGENTS, agents.size()))) {
      agent.print(terminal);
      terminal.line("");
    }
    if (agents.size() > SHOWN_AGENTS) {
      terminal.line(
          "... and %s; 'repeater agents --app %s' shows all."
              .formatted(Text.count(agents.size() - SHOWN_AGENTS, "more agent"), app));
      terminal.line("");
    }
    Map<String, String> hosts = new HashMap<>();
    agents.forEach(agent -> hosts.put(agent.instance(), agent.host()));
    diagnosis.findings().forEach(finding -> show(finding, hosts));
    long problems =
        diagnosis.findings().stream().filter(finding -> finding.level().equals("problem")).count();
    terminal.line(
        "%s: %s, %s, %s"
            .formatted(
                diagnosis.healthy() ? "HEALTHY" : "UNHEALTHY",
                Text.count(problems, "problem"),
                Text.count(agents.size(), "agent"),
                Text.count(diagnosis.recordings(), "recording")));
  }

  private void show(Finding finding, Map<String, String> hosts) {
    terminal.line("%-8s %s".formatted(finding.level().toUpperCase(Locale.ROOT), finding.summary()));
    List<String> concerned =
        finding.instances().stream()
            .map(instance -> hosts.getOrDefault(instance, instance))
            .distinct()
            .toList();
    if (!concerned.isEmpty() && hosts.size() > 1) {
      int more = concerned.size() - NAMED_HOSTS;
      terminal.line(
          "  on     "
              + String.join(", ", concerned.stream().limit(NAMED_HOSTS).toList())
              + (more > 0 ? " and " + more + " more" : ""));
    }
    terminal.line("  next   " + finding.advice());
    terminal.line("");
  }
}
