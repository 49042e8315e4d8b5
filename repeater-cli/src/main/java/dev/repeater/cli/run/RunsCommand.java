package dev.repeater.cli.run;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.command.BrowseCommand;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "runs", description = "List an app's runs, newest first, or explain one.")
public final class RunsCommand extends BrowseCommand {

  public RunsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings, "runs");
  }

  @Override
  protected void show(Reply reply, Api api) {
    Run run = reply.as(Run.class);
    if (run.error() != null) {
      terminal.line("Aborted: " + run.error());
    }
    new Summary(terminal).print(run, api.address(run.page()));
  }

  @Override
  protected void list(Reply reply) {
    List<Run> runs = reply.items(Run.class);
    if (runs.isEmpty()) {
      terminal.line("There is no run yet. Start one with 'repeater replay --app " + app + "'.");
      return;
    }
    Table table =
        new Table("ID", "STARTED", "BUILD", "STATE", "VERDICT", "PASSED", "FAILED", "UNJUDGED");
    for (Run run : runs) {
      table.add(
          run.id(),
          Text.time(run.startedAt()),
          run.build(),
          run.state(),
          run.verdict(),
          run.passed(),
          run.failed(),
          run.unjudged());
    }
    table.print(terminal);
  }
}
