package dev.repeater.cli.jvm;

import dev.repeater.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "detach", description = "Take the agent out of a JVM, and restore its bytecode.")
public final class DetachCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "PID", description = "As 'repeater jvms' lists it.")
  private long pid;

  public DetachCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    LocalJvm jvm = LocalJvms.find(pid);
    Attacher.ofLauncher().detach(jvm);
    terminal.line("Detached from JVM " + pid + " (" + jvm.main() + ").");
    return 0;
  }
}
