package dev.repeater.cli.access;

import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Reply;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.command.ApiCommand;
import dev.repeater.cli.terminal.Terminal;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(name = "login", description = "Print an address that logs a browser in, once.")
public final class LoginCommand extends ApiCommand {
  record Link(String url) {}

  public LoginCommand(Terminal terminal, Settings settings) {
    super(terminal, settings);
  }

  /** Returns an address that logs in and goes on to a page. */
  public static String link(Api api, Target page) {
    return request(api, page.toString()).as(Link.class).url();
  }

  @Override
  protected int run(Api api) {
    print(request(api, "/"), reply -> terminal.line(reply.as(Link.class).url()));
    return 0;
  }

  private static Reply request(Api api, String next) {
    return api.post(Target.of("api", "login-links"), Map.of("next", next));
  }
}
