package dev.repeater.cli.demo;

import dev.repeater.cli.access.LoginCommand;
import dev.repeater.cli.access.TokenCommand;
import dev.repeater.cli.api.Api;
import dev.repeater.cli.api.Settings;
import dev.repeater.cli.api.Target;
import dev.repeater.cli.run.Replayer;
import dev.repeater.cli.run.Run;
import dev.repeater.cli.run.RunRequest;
import dev.repeater.cli.run.Summary;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells the story, and fails as soon as something else happens. */
final class Demo {
  record App(long recordings) {}

  private static final String APP = "shop";
  private static final String OLD_BUILD = "1.0";
  private static final String NEW_BUILD = "1.1";
  private static final Pattern LISTENING = Pattern.compile("Repeater is listening on (\\S+)\\R");
  private static final Pattern SHOP_STARTED =
      Pattern.compile("(?s)Tomcat started on port (\\d+).*Started ShopApplication");

  private final Stage stage;
  private final Terminal terminal;
  private final String address;
  private final Api api;

  private Demo(Stage stage, Terminal terminal, String address, Api api) {
    this.stage = stage;
    this.terminal = terminal;
    this.address = address;
    this.api = api;
  }

  static void tell(Stage stage, Terminal terminal, boolean stayOpen)
      throws IOException, InterruptedException {
    terminal.line("[1/4] Starting a server");
    Path data = stage.folder().resolve("data");
    Jvm server =
        stage.start(
            "The server",
            Map.of(),
            "-jar",
            jar("server"),
            "--port",
            "0",
            "--data",
            data.toString());
    String address = server.awaitLog(LISTENING);
    Path token = data.resolve("admin.token");
    Demo demo =
        new Demo(stage, terminal, address, new Api(address, Files.readString(token).strip()));

    Traffic traffic = demo.record();
    Jvm unchanged = demo.startShop("shop", "replay", OLD_BUILD);
    Jvm refactored = demo.startShop("shop-next", "replay", NEW_BUILD);
    demo.replayUnchanged(unchanged, traffic);
    Run run = demo.replayRefactored(refactored, traffic);
    if (stayOpen) {
      demo.invite(run, token);
      server.attend();
    }
  }

  private Traffic record() throws IOException, InterruptedException {
    heading("[2/4] Recording build " + OLD_BUILD + " of the shop, with the agent attached");
    Jvm shop = startShop("shop", "record", OLD_BUILD);
    Traffic traffic = new Traffic("http://127.0.0.1:" + shop.awaitLog(SHOP_STARTED));
    traffic.send();
    shop.await("deliver its recordings", () -> stored() >= traffic.requests());
    expect(stored() == traffic.requests(), "one recording for each request");
    stage.stop(shop);
    terminal.line(
        "Stored %s requests with their SQL, clock readings and random draws."
            .formatted(traffic.requests()));
    return traffic;
  }

  private void replayUnchanged(Jvm shop, Traffic traffic) throws InterruptedException {
    heading("[3/4] Replaying them on build " + OLD_BUILD + ", in a new process with no orders");
    Run run = replay(shop, OLD_BUILD);
    expect(
        run.exitCode() == 0 && run.passed() == traffic.requests() && run.unstable() == 0,
        "every recording to pass on the unchanged shop");
  }

  private Run replayRefactored(Jvm shop, Traffic traffic) throws InterruptedException {
    heading("[4/4] Replaying them on build " + NEW_BUILD + ", which has been refactored");
    Run run = replay(shop, NEW_BUILD);
    expect(
        run.exitCode() == 1
            && run.groups().size() == Regression.values().length
            && run.passed() + run.failed() == traffic.requests(),
        "exactly three groups of failures, and every other recording to pass");
    for (Regression regression : Regression.values()) {
      long affected = traffic.affectedBy(regression);
      expect(
          run.groups().stream().anyMatch(g -> regression.isExplainedBy(g) && g.count() == affected),
          "a group of " + affected + " that shows that " + regression.story());
    }
    heading("Those are the three mistakes of the refactoring, found with no test and no rule:");
    for (Regression regression : Regression.values()) {
      terminal.line("  - " + regression.story());
    }
    return run;
  }

  private void invite(Run run, Path token) {
    heading("The console is open. This address logs you in, once:");
    terminal.line("  " + LoginCommand.link(api, run.page()));
    heading("For the other commands, and 'repeater login' for another address:");
    terminal.line(
        "  export %s=%s %s=$(cat '%s')"
            .formatted(
                Settings.SERVER, address, Settings.TOKEN, token.toString().replace("'", "'\\''")));
    heading("Ctrl-C stops the demo and deletes its data.");
  }

  private Run replay(Jvm shop, String build) throws InterruptedException {
    shop.awaitLog(SHOP_STARTED);
    Run run = new Replayer(api, terminal).replay(APP, RunRequest.everythingOn(build)).as(Run.class);
    new Summary(terminal).print(run);
    return run;
  }

  private Jvm startShop(String jar, String mode, String build) throws IOException {
    String token = TokenCommand.forAgent(api, "demo " + mode + " " + build, APP, mode);
    String options = mode.equals("record") ? "sample=all" : "mode=replay";
    return stage.start(
        "The shop (build %s, mode=%s)".formatted(build, mode),
        Map.of(Settings.SERVER, address, Settings.TOKEN, token),
        "-javaagent:%s=app=%s,%s,build=%s".formatted(jar("agent"), APP, options, build),
        "-jar",
        jar(jar),
        "--server.port=0");
  }

  /** Asks the list of apps, since the shop is no app until its agent has connected. */
  private long stored() {
    List<App> apps = api.get(Target.of("api", "apps")).items(App.class);
    return apps.stream().mapToLong(App::recordings).sum();
  }

  private void heading(String text) {
    terminal.line("");
    terminal.line(text);
  }

  private static void expect(boolean happened, String what) {
    if (!happened) {
      throw new Failure("The demo expected " + what + "; see the run and the logs above");
    }
  }

  private static String jar(String part) {
    String path = System.getProperty("repeater.jar." + part);
    if (path == null) {
      throw new Failure("Run the demo with the 'repeater' script at the root of the checkout");
    }
    return path;
  }
}
