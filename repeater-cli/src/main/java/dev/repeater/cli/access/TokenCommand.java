package dev.repeater.cli.access;

import static java.util.Objects.requireNonNullElse;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.ApiCommand;
import dev.repeater.cli.command.NotBlank;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Table;
import dev.repeater.cli.terminal.Terminal;
import dev.repeater.cli.terminal.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "token",
    description = "Create, list and revoke tokens.",
    synopsisSubcommandLabel = "COMMAND")
public final class TokenCommand {
  private static final Target TOKENS = Target.of("api", "tokens");

  record Request(String name, @Nullable String app, String mode) {}

  record Issued(String id, String secret) {}

  record Token(
      String id, String name, @Nullable String app, @Nullable String mode, String createdAt) {}

  private TokenCommand() {}

  public static CommandLine create(Terminal terminal, Settings settings) {
    return new CommandLine(new TokenCommand())
        .addSubcommand(new Create(terminal, settings))
        .addSubcommand(new ListAll(terminal, settings))
        .addSubcommand(new Revoke(terminal, settings));
  }

  /** Returns the secret of a new token for an agent. */
  public static String forAgent(Api api, String name, String app, String mode) {
    return api.post(TOKENS, new Request(name, app, mode)).as(Issued.class).secret();
  }

  @Command(
      name = "create",
      description = "Print a new token, for one app's agents, for a host or for an admin.")
  static final class Create extends ApiCommand {
    @Option(names = "--app", paramLabel = "NAME", description = "The app, for an agent's token.")
    @Nullable String app;

    @Option(
        names = "--mode",
        paramLabel = "MODE",
        description = "record, replay, host or admin (default: ${DEFAULT-VALUE}).")
    String mode = "record";

    @Option(names = "--name", paramLabel = "TEXT", description = "What the token is for.")
    @Nullable String name;

    Create(Terminal terminal, Settings settings) {
      super(terminal, settings);
    }

    @Override
    protected int run(Api api) {
      if (app == null && !mode.equals("admin") && !mode.equals("host")) {
        throw new Failure("An agent's token needs --app NAME; for an admin's, give --mode admin");
      }
      String purpose = requireNonNullElse(name, requireNonNullElse(app, mode));
      print(api.post(TOKENS, new Request(purpose, app, mode)), this::show);
      return 0;
    }

    private void show(Reply reply) {
      Issued issued = reply.as(Issued.class);
      terminal.note("Created token " + issued.id() + ". It is shown only this once:");
      terminal.line(issued.secret());
    }
  }

  @Command(name = "list", description = "List the tokens, without their secrets.")
  static final class ListAll extends ApiCommand {
    ListAll(Terminal terminal, Settings settings) {
      super(terminal, settings);
    }

    @Override
    protected int run(Api api) {
      print(api.get(TOKENS), this::show);
      return 0;
    }

    private void show(Reply reply) {
      Table table = new Table("ID", "NAME", "APP", "MODE", "CREATED");
      for (Token token : reply.items(Token.class)) {
        table.add(
            token.id(), token.name(), token.app(), token.mode(), Text.time(token.createdAt()));
      }
      table.print(terminal);
    }
  }

  @Command(name = "revoke", description = "Revoke a token.")
  static final class Revoke extends ApiCommand {
    @Parameters(
        paramLabel = "ID",
        converter = NotBlank.class,
        description = "An id from 'repeater token list'.")
    String id = "";

    Revoke(Terminal terminal, Settings settings) {
      super(terminal, settings);
    }

    @Override
    protected int run(Api api) {
      Reply reply = api.delete(Target.of("api", "tokens", id));
      print(reply, ignored -> terminal.line("Revoked token " + id + "."));
      return 0;
    }
  }
}
