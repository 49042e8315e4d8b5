package dev.repeater.console;

import dev.repeater.console.login.LoginLinks;
import dev.repeater.console.text.Lines;
import dev.repeater.console.token.AdminTokenFile;
import dev.repeater.console.token.Tokens;
import dev.repeater.storage.Storage;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.embedded.EmbeddedStorage;
import dev.repeater.storage.metadata.Token;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.NestedExceptionUtils;

/** The server's entry point. */
public final class RepeaterServer {
  private static final int COULD_NOT_RUN = 2;

  private RepeaterServer() {}

  public static void main(String[] arguments) {
    if (List.of(arguments).contains("--help") || List.of(arguments).contains("-h")) {
      System.out.println(ServerOptions.USAGE);
      return;
    }
    try {
      start(ServerOptions.parse(arguments), System.out);
    } catch (StartException | StorageException e) {
      fail(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      fail(NestedExceptionUtils.getMostSpecificCause(e).toString());
    }
  }

  private static void fail(String reason) {
    System.err.println("Repeater cannot start: " + Lines.plain(reason));
    System.exit(COULD_NOT_RUN);
  }

  /** Returns once the server is ready, and has said so on {@code out}. */
  static ConfigurableApplicationContext start(ServerOptions options, PrintStream out) {
    requireFreePort(options);
    ConfigurableApplicationContext context =
        new SpringApplicationBuilder(Assembly.class)
            .initializers(
                (GenericApplicationContext beans) -> {
                  Storage storage = EmbeddedStorage.open(options.data());
                  beans.registerBean(Storage.class, () -> storage);
                  beans.registerBean(ServerOptions.class, () -> options);
                })
            // The server is often started inside a user's own project, whose settings are not ours.
            .run("--spring.config.location=classpath:/application.properties");
    Path tokenFile = options.data().resolve("admin.token");
    Token admin = AdminTokenFile.ensure(tokenFile, context.getBean(Tokens.class));
    String url =
        options.url(context.getEnvironment().getRequiredProperty("local.server.port", int.class));
    // One write, so that a script which has seen the address has the other lines too.
    out.print(
        """
        Repeater is listening on %s
        The admin token is in %s
        Log in with this link, which works once: %s
        """
            .formatted(url, tokenFile, url + context.getBean(LoginLinks.class).create(admin, "/")));
    out.flush();
    return context;
  }

  /** Tomcat would find this out too, but only after seconds, and after making the data folder. */
  private static void requireFreePort(ServerOptions options) {
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(options.bind(), options.port()));
    } catch (IOException e) {
      throw new StartException(
          "cannot listen on port %d of %s (%s); choose another --port or --bind"
              .formatted(options.port(), options.bind().getHostAddress(), e.getMessage()),
          e);
    }
  }
}
