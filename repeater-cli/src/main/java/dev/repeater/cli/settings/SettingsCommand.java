package dev.repeater.cli.settings;

import dev.repeater.cli.agent.Agent;
import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.AppCommand;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "settings",
    sortOptions = false,
    description = {
      "Show or change what an app's agents record, and what its replays may reach.",
      "A change reaches the agents within seconds, with no restart."
    })
public final class SettingsCommand extends AppCommand {
  private static final Duration TO_APPLY = Duration.ofSeconds(10);
  private static final long POLL_MILLIS = 200;

  @Mixin private final Edit edit = new Edit();

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "Replace the settings with those of a JSON file.")
  private @Nullable Path from;

  @Option(names = "--to", paramLabel = "FILE", description = "Write the settings to a JSON file.")
  private @Nullable Path to;

  public SettingsCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  @Override
  protected int run(Api api) throws InterruptedException {
    if (from != null && !edit.isEmpty()) {
      throw new Failure("--from replaces all the settings; give it no flag that changes one");
    }
    Target route = Target.of("api", "apps", app, "settings");
    Reply reply = api.get(route);
    Document before = reply.as(Document.class);
    if (from != null) {
      reply = replace(api, route.with("revision", before.revision()), from);
    } else if (!edit.isEmpty()) {
      reply = api.put(route, Reply.encode(edit.apply(before)));
    }
    Document after = reply.as(Document.class);
    if (to != null) {
      SettingsFile.write(to, reply.json());
    }
    print(reply, ignored -> after.print(app, terminal));
    if (after.revision() != before.revision()) {
      awaitAgents(api, after.revision());
    } else if (from != null || !edit.isEmpty()) {
      terminal.note("Nothing has changed.");
    } else if (after.revision() == 0) {
      terminal.note("These are the defaults; no settings have been saved for " + app + ".");
    }
    return 0;
  }

  private static Reply replace(Api api, Target route, Path file) {
    String json = SettingsFile.read(file);
    try {
      return api.put(route, json);
    } catch (Failure refused) {
      throw new Failure(file + ": " + refused.getMessage(), refused);
    }
  }

  private void awaitAgents(Api api, long revision) throws InterruptedException {
    long deadline = System.nanoTime() + TO_APPLY.toNanos();
    List<Agent> agents;
    long behind;
    do {
      Thread.sleep(POLL_MILLIS);
      agents = Agent.of(api, app);
      behind = agents.stream().filter(agent -> agent.revision() < revision).count();
    } while (behind > 0 && System.nanoTime() - deadline < 0);
    terminal.note(
        agents.isEmpty()
            ? "Saved. No agent of %s is connected; each will get these settings when it connects."
                .formatted(app)
            : "Saved, and applied by %s of %s.%s"
                .formatted(
                    agents.size() - behind,
                    Text.count(agents.size(), "agent"),
                    behind == 0
                        ? ""
                        : " 'repeater doctor --app %s' names the rest.".formatted(app)));
  }
}
