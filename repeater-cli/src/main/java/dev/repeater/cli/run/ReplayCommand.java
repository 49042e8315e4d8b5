package dev.repeater.cli.run;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.command.AppCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.command.Positive;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "replay",
    description = {
      "Replay recordings on a build, and give a verdict.",
      "Start the build first, with mode=replay in the agent's options. With no selection, all of"
          + " the app's recordings are replayed."
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:Passed.", "1:Failed.", "2:Could not run, or could not judge."})
public final class ReplayCommand extends AppCommand {
  @Option(
      names = "--id",
      split = ",",
      paramLabel = "ID",
      converter = NotBlank.class,
      description = "Only these recordings. May be repeated.")
  private @Nullable List<String> ids;

  @Option(
      names = "--endpoint",
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "Only the recordings of this endpoint.")
  private @Nullable String endpoint;

  @Option(
      names = "--newest",
      paramLabel = "N",
      converter = Positive.class,
      description = "Only the newest N recordings.")
  private @Nullable Integer newest;

  @Option(
      names = "--build",
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "The build to replay on, when agents of several are connected.")
  private @Nullable String build;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many recordings to replay at once.")
  private @Nullable Integer concurrency;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Positive.class,
      description = "How long one recording may take.")
  private @Nullable Integer timeoutSeconds;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "How long to wait for the build's agent to connect.")
  private @Nullable Integer waitSeconds;

  public ReplayCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  @Override
  protected int run(Api api) throws InterruptedException {
    if (ids != null && ids.isEmpty()) {
      throw new Failure("--id names no recording; give ids from 'repeater recordings'");
    }
    RunRequest request =
        new RunRequest(ids, endpoint, newest, build, concurrency, timeoutSeconds, waitSeconds);
    Reply reply = new Replayer(api, terminal).replay(app, request);
    Run run = reply.as(Run.class);
    print(reply, ignored -> new Summary(terminal).print(run, api.address(run.page())));
    return run.exitCode();
  }
}
