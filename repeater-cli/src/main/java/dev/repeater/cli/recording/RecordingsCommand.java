package dev.repeater.cli.recording;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.BrowseCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "recordings",
    description = "List an app's recordings, newest first, or show one with its calls.")
public final class RecordingsCommand extends BrowseCommand {
  record Item(
      String id,
      String endpoint,
      String startedAt,
      @Nullable String status,
      long durationMicros,
      int calls,
      String build,
      @Nullable String incomplete) {}

  @Option(
      names = "--endpoint",
      paramLabel = "NAME",
      converter = NotBlank.class,
      description = "Only this endpoint's, such as 'GET /orders/{id}'.")
  private @Nullable String endpoint;

  public RecordingsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings, "recordings");
  }

  @Override
  protected Target narrow(Target all) {
    return all.with("endpoint", endpoint);
  }

  @Override
  protected void show(Reply reply, Api api) {
    reply.as(Recording.class).print(terminal);
  }

  @Override
  protected void list(Reply reply) {
    List<Item> items = reply.items(Item.class);
    if (items.isEmpty()) {
      terminal.line(
          endpoint == null
              ? "Nothing is recorded. 'repeater agents --app " + app + "' shows what agents see."
              : "Nothing is recorded for that endpoint. Leave out --endpoint to see the names.");
      return;
    }
    Table table = new Table("ID", "STARTED", "ENDPOINT", "STATUS", "TOOK", "CALLS", "BUILD");
    for (Item item : items) {
      table.add(
          item.id(),
          Text.time(item.startedAt()),
          item.endpoint(),
          item.status(),
          Text.duration(item.durationMicros()),
          item.calls() + (item.incomplete() == null ? "" : " (incomplete)"),
          item.build());
    }
    table.print(terminal);
    terminal.line(
        items.size() + " of " + Text.count(reply.json().get("total").getAsLong(), "recording"));
  }
}
