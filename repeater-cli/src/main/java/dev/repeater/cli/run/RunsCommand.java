package dev.repeater.cli.run;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.AppCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.command.Positive;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "runs", description = "List an app's runs, newest first, or explain one.")
public final class RunsCommand extends AppCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      converter = NotBlank.class,
      description = "The run to explain.")
  private @Nullable String id;

  @Option(
      names = "--limit",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many to list (default: ${DEFAULT-VALUE}).")
  private int limit = 20;

  public RunsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  @Override
  protected int run(Api api) {
    if (id == null) {
      print(api.list(Target.of("api", "apps", app, "runs"), limit), this::list);
    } else {
      Reply reply = api.get(Target.of("api", "apps", app, "runs", id));
      Run run = reply.as(Run.class);
      print(reply, ignored -> explain(run, api.address(run.page())));
    }
    return 0;
  }

  private void explain(Run run, String page) {
    if (run.error() != null) {
      terminal.line("Aborted: " + run.error());
    }
    new Summary(terminal).print(run, page);
  }

  private void list(Reply reply) {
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
