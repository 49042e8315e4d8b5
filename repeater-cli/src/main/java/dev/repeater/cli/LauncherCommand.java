package dev.repeater.cli;

import dev.repeater.cli.terminal.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The help of a command that the launcher script runs itself, with no JVM in between. */
abstract class LauncherCommand implements Runnable {
  @Override
  public void run() {
    throw new Failure("Run this command with the 'repeater' script at the root of the checkout");
  }

  @Command(
      name = "server",
      description = {
        "Start the server, with its console and its store.",
        "The first start writes an admin token to DIR/admin.token."
      })
  static final class Server extends LauncherCommand {
    @Option(
        names = "--port",
        paramLabel = "N",
        description = "The port, or 0 for a free one (default: 7420).")
    int port;

    @Option(
        names = "--data",
        paramLabel = "DIR",
        description = "The data folder (default: ~/.repeater/data).")
    String data = "";

    @Option(
        names = "--bind",
        paramLabel = "ADDRESS",
        description = "The address to listen on (default: 127.0.0.1).")
    String bind = "";
  }

  @Command(
      name = "agent-path",
      description = {
        "Print where the agent's jar is.",
        "Use it as: java \"-javaagent:$(repeater agent-path)=app=NAME\" -jar app.jar"
      })
  static final class AgentPath extends LauncherCommand {}
}
