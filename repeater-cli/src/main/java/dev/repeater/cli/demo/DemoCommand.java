package dev.repeater.cli.demo;

import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = {
      "Record an example shop, and catch three regressions.",
      "It uses free ports and a scratch folder, and leaves the console open until Ctrl-C."
    })
public final class DemoCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(names = "--exit", description = "Stop at the end. Exit with 0 only if all went as told.")
  private boolean exit;

  public DemoCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    try (Stage stage = new Stage(terminal)) {
      try {
        Demo.tell(stage, terminal, !exit);
        return 0;
      } catch (IOException | RuntimeException e) {
        if (stage.isClosed()) {
          // A signal ended the processes under us, and the JVM is already on its way out.
          return Failure.EXIT_CODE;
        }
        stage.showLogs();
        throw e instanceof Failure failure
            ? failure
            : new Failure("The demo failed with " + e + "; see the logs above", e);
      }
    }
  }
}
