package dev.repeater.cli.command;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the newest of something that an app has, or shows one of them. */
public abstract class BrowseCommand extends AppCommand {
  private final String collection;

  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      converter = NotBlank.class,
      description = "The one to show.")
  private @Nullable String id;

  @Option(
      names = "--limit",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many to list (default: ${DEFAULT-VALUE}).")
  private int limit = 20;

  protected BrowseCommand(Terminal terminal, Settings settings, String collection) {
    super(terminal, settings);
    this.collection = collection;
  }

  protected abstract void list(Reply reply);

  protected abstract void show(Reply reply, Api api);

  protected Target narrow(Target all) {
    return all;
  }

  @Override
  protected final int run(Api api) {
    if (id == null) {
      print(api.list(narrow(Target.of("api", "apps", app, collection)), limit), this::list);
    } else {
      print(api.get(Target.of("api", "apps", app, collection, id)), reply -> show(reply, api));
    }
    return 0;
  }
}
