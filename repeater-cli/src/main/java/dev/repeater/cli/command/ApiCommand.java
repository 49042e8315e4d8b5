package dev.repeater.cli.command;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** A command that asks the server, and prints the answer for a person or as JSON. */
public abstract class ApiCommand implements Callable<Integer> {
  protected final Terminal terminal;
  private final Settings settings;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  protected ApiCommand(Terminal terminal, Settings settings) {
    this.terminal = terminal;
    this.settings = settings;
  }

  /** Does the work and returns the exit code. */
  protected abstract int run(Api api) throws InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    return run(settings.api());
  }

  protected final void print(Reply reply, Consumer<Reply> forPerson) {
    if (json) {
      terminal.json(reply.json());
    } else {
      forPerson.accept(reply);
    }
  }
}
