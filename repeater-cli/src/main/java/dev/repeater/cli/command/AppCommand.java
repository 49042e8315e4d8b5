package dev.repeater.cli.command;

import dev.repeater.cli.api.Settings;
import dev.repeater.cli.terminal.Terminal;
import picocli.CommandLine.Option;

/** A command about one app. */
public abstract class AppCommand extends ApiCommand {
  @Option(
      names = "--app",
      required = true,
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "The app, as named in the agent's options.")
  protected String app = "";

  protected AppCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }
}
