package dev.repeater.cli.jvm;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "jvms", description = "List your JVMs on this machine that can take the agent.")
public final class JvmsCommand implements Runnable {
  private final Terminal terminal;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  public JvmsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<LocalJvm> jvms = LocalJvms.list();
    if (json) {
      terminal.json(toJson(jvms));
    } else if (jvms.isEmpty()) {
      terminal.line("No JVM of this user can be attached to.");
    } else {
      Table table = new Table("PID", "STARTED", "USER", "AGENT", "MAIN");
      for (LocalJvm jvm : jvms) {
        Boolean attached = jvm.attached();
        table.add(
            jvm.pid(),
            jvm.started().truncatedTo(ChronoUnit.SECONDS),
            jvm.user(),
            attached == null ? "unknown" : attached ? "yes" : "no",
            jvm.main());
      }
      table.print(terminal);
    }
  }

  private static JsonObject toJson(List<LocalJvm> jvms) {
    JsonArray items = new JsonArray();
    for (LocalJvm jvm : jvms) {
      JsonObject item = new JsonObject();
      item.addProperty("pid", jvm.pid());
      item.addProperty("started", jvm.started().toString());
      item.addProperty("user", jvm.user());
      item.addProperty("main", jvm.main());
      item.addProperty("attached", jvm.attached());
      items.add(item);
    }
    JsonObject all = new JsonObject();
    all.addProperty("total", jvms.size());
    all.add("items", items);
    return all;
  }
}
