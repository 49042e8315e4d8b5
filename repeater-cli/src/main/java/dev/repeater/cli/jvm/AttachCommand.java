package dev.repeater.cli.jvm;

import dev.repeater.cli.api.Settings;
import dev.repeater.cli.terminal.Terminal;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "attach", description = "Put the agent into a running JVM.")
public final class AttachCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final Settings settings;

  @Parameters(index = "0", paramLabel = "PID", description = "As 'repeater jvms' lists it.")
  private long pid;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "OPTIONS",
      description = "The agent's options, such as app=shop,sample=all.")
  private List<String> options = List.of();

  public AttachCommand(Terminal terminal, Settings settings) {
    this.terminal = terminal;
    this.settings = settings;
  }

  @Override
  public Integer call() throws InterruptedException {
    LocalJvm jvm = LocalJvms.find(pid);
    String server = settings.server();
    String link =
        Attacher.ofLauncher()
            .attach(jvm, String.join(",", options), server, settings.token(server));
    terminal.line("Attached to JVM " + pid + " (" + jvm.main() + "): " + link);
    return 0;
  }
}
