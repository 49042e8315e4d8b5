package dev.repeater.cli;

import dev.repeater.cli.access.LoginCommand;
import dev.repeater.cli.access.TokenCommand;
import dev.repeater.cli.agent.AgentsCommand;
import dev.repeater.cli.agent.DoctorCommand;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.demo.DemoCommand;
import dev.repeater.cli.host.HostCommand;
import dev.repeater.cli.host.HostsCommand;
import dev.repeater.cli.jvm.AttachCommand;
import dev.repeater.cli.jvm.DetachCommand;
import dev.repeater.cli.jvm.JvmsCommand;
import dev.repeater.cli.recording.RecordingsCommand;
import dev.repeater.cli.run.ReplayCommand;
import dev.repeater.cli.run.RunsCommand;
import dev.repeater.cli.settings.SettingsCommand;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
    name = "repeater",
    description = "Records the traffic of a JVM service, and replays it against a new build.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nEnvironment:%n",
    footer = {
      "  REPEATER_SERVER  The server's address (default: " + Settings.DEFAULT_SERVER + ").",
      "  REPEATER_TOKEN   A token. For the default server, the default is the content",
      "                   of ~/.repeater/data/admin.token."
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    Terminal terminal =
        new Terminal(System.out, System.err, Boolean.getBoolean("repeater.progress.bar"));
    Settings settings = new Settings(System.getenv(), Path.of(System.getProperty("user.home")));
    CommandLine command =
        new CommandLine(new Main())
            .addSubcommand(new DemoCommand(terminal))
            .addSubcommand(new LauncherCommand.Server())
            .addSubcommand(new LauncherCommand.AgentPath())
            .addSubcommand(new JvmsCommand(terminal))
            .addSubcommand(new AttachCommand(terminal, settings))
            .addSubcommand(new DetachCommand(terminal))
            .addSubcommand(new RecordingsCommand(terminal, settings))
            .addSubcommand(new ReplayCommand(terminal, settings))
            .addSubcommand(new RunsCommand(terminal, settings))
            .addSubcommand(AgentsCommand.create(terminal, settings))
            .addSubcommand(new DoctorCommand(terminal, settings))
            .addSubcommand(new SettingsCommand(terminal, settings))
            .addSubcommand(new HostCommand(terminal, settings))
            .addSubcommand(HostsCommand.create(terminal, settings))
            .addSubcommand(TokenCommand.create(terminal, settings))
            .addSubcommand(new LoginCommand(terminal, settings))
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((e, given) -> fail(terminal, misuse(e)))
            .setExecutionExceptionHandler((e, line, parsed) -> fail(terminal, describe(e)));
    command
        .getCommandSpec()
        .version("Repeater " + Main.class.getPackage().getImplementationVersion());
    if (args.length == 0) {
      command.usage(System.err);
      System.exit(Failure.EXIT_CODE);
    }
    // An uncaught error would exit with 1, which a pipeline reads as a verdict.
    Thread.currentThread()
        .setUncaughtExceptionHandler((thread, e) -> System.exit(fail(terminal, describe(e))));
    System.exit(command.execute(args));
  }

  private static String misuse(ParameterException e) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof UnmatchedArgumentException unmatched) {
      List<String> close = unmatched.getSuggestions();
      message = "Unknown argument '" + unmatched.getUnmatched().get(0) + "'";
      if (!close.isEmpty()) {
        message += " (did you mean '" + close.get(0) + "'?)";
      }
    }
    return message + "; see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
  }

  private static String describe(Throwable e) {
    return e instanceof Failure
        ? String.valueOf(e.getMessage())
        : "Unexpected " + e + "; check that the server and the command are of one version";
  }

  private static int fail(Terminal terminal, String message) {
    terminal.error(message);
    return Failure.EXIT_CODE;
  }
}
