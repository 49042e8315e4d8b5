package dev.repeater.cli.api;

import dev.repeater.cli.terminal.Failure;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Finds the server and the token in the environment, once a command needs them. */
public final class Settings {
  public static final String SERVER = "REPEATER_SERVER";
  public static final String TOKEN = "REPEATER_TOKEN";
  public static final String DEFAULT_SERVER = "http://127.0.0.1:7420";

  private final Map<String, String> environment;
  private final Path home;

  public Settings(Map<String, String> environment, Path home) {
    this.environment = environment;
    this.home = home;
  }

  public Api api() {
    String server = server();
    return new Api(server, token(server));
  }

  /** Whether a token is given, as opposed to being found in the local server's folder. */
  public boolean hasToken() {
    return !environment.getOrDefault(TOKEN, "").isBlank();
  }

  public String server() {
    String server = environment.getOrDefault(SERVER, "").strip();
    if (server.isEmpty()) {
      return DEFAULT_SERVER;
    }
    // The value is not repeated: a mistaken one may hold a password or the token.
    String advice = SERVER + " is not an address; set it to one like " + DEFAULT_SERVER;
    try {
      URI uri = new URI(server);
      boolean http = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
      if (!http
          || uri.getHost() == null
          || uri.getPort() > 65_535
          || uri.getUserInfo() != null
          || uri.getQuery() != null
          || uri.getFragment() != null) {
        throw new Failure(advice);
      }
    } catch (URISyntaxException e) {
      throw new Failure(advice, e);
    }
    return server.replaceFirst("/+$", "");
  }

  public String token(String server) {
    String token = environment.getOrDefault(TOKEN, "").strip();
    if (token.isEmpty()) {
      token = localToken(server);
    }
    if (!token.matches("\\p{Graph}+")) {
      throw new Failure("The token is not one that Repeater made; set " + TOKEN + " to a token");
    }
    return token;
  }

  /** The local server's admin token must not be sent to any other. */
  private String localToken(String server) {
    String advice = "set " + TOKEN + " to the content of admin.token in the server's data folder";
    if (!server.equals(DEFAULT_SERVER)) {
      throw new Failure("There is no token for " + server + "; " + advice);
    }
    Path file = home.resolve(".repeater/data/admin.token");
    try {
      return Files.readString(file).strip();
    } catch (IOException e) {
      throw new Failure(
          "There is no token in " + file + "; start a server with 'repeater server', or " + advice,
          e);
    }
  }
}
