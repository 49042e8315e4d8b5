package org.example.clients;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.repeater.harness.OneServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.UnixDomainSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.example.clients.Clients.Client;

/**
 * Serves {@code /BUILDS/CLIENT/HOST/PORT}, and swallows what goes wrong. Its arguments are the
 * clients to use once during start-up, each as {@code CLIENT/HOST/PORT}, and again at shutdown.
 */
@SuppressWarnings("serial")
public final class ClientsApp extends HttpServlet {
  private static final Map<String, Client> CLIENTS = new ConcurrentHashMap<>();

  public static void main(String[] arguments) throws Exception {
    for (String client : arguments) {
      send(client);
    }
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> List.of(arguments).forEach(ClientsApp::quietly)));
    OneServlet.serve(new ClientsApp());
  }

  @Override
  protected void doGet(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String[] path = request.getPathInfo().split("/", 3);
    switch (path[1]) {
      case "resolve" -> response.getWriter().print(resolves(path[2]));
      case "late" -> {
        Executor later =
            CompletableFuture.delayedExecutor(5500, TimeUnit.MILLISECONDS, Runnable::run);
        later.execute(() -> quietly(path[2]));
      }
      case "sql" -> response.getWriter().print(count(path[2]));
      case "lazy" -> response.getWriter().print(initialise(path[2]));
      case "broken" -> {
        System.setProperty("lazy", path[2]);
        response.getWriter().print(Strict.STATE);
      }
      default -> {
        if (path[1].equals("both") || Boolean.getBoolean(path[1])) {
          quietly(path[2]);
        }
      }
    }
  }

  /** The driver talks to its server for settings and for more rows, as well as for the query. */
  private static int count(String port) throws IOException {
    String url = "jdbc:h2:tcp://localhost:" + port + "/mem:clients";
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      connection.setAutoCommit(false);
      statement.setFetchSize(2);
      ResultSet rows = statement.executeQuery("SELECT x FROM SYSTEM_RANGE(1, 9)");
      int count = 0;
      while (rows.next()) {
        count++;
      }
      return count;
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  private static boolean resolves(String name) {
    try {
      return InetAddress.getAllByName(name).length > 0;
    } catch (UnknownHostException e) {
      return false;
    }
  }

  private static String quietly(String client) {
    try {
      send(client);
      return "sent";
    } catch (Exception e) {
      System.out.println("swallowed for " + client + ": " + e);
      return "failed";
    }
  }

  private static void send(String client) throws Exception {
    if (!CLIENTS.containsKey(client)) {
      CLIENTS.put(client, open(client.split("/")));
    }
    CLIENTS.get(client).send();
  }

  private static Client open(String[] parts) throws Exception {
    if (parts[0].equals("unix")) {
      SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of("target/" + parts[1]));
      return () -> channel.write(ByteBuffer.wrap("hello\n".getBytes(US_ASCII)));
    }
    if (parts[0].equals("pipeline")) {
      return () ->
          ProcessBuilder.startPipeline(
              List.of(new ProcessBuilder("echo", parts[1]), new ProcessBuilder("cat")));
    }
    return Clients.open(parts[0], parts[1], Integer.parseInt(parts[2]));
  }

  /** Each loader's copy of a class has an initialiser that has not run yet. */
  private static String initialise(String client) throws IOException {
    String[] state = new String[1];
    System.getProperties().put("work", (Runnable) () -> state[0] = quietly(client));
    URL[] classes = {ClientsApp.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader loader = new URLClassLoader(classes, null)) {
      Class.forName(Lazy.class.getName(), true, loader);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    return state[0];
  }

  static final class Lazy {
    static {
      ((Runnable) System.getProperties().remove("work")).run();
    }

    private Lazy() {}
  }

  private static final class Strict {
    static final String STATE = quietly(System.getProperty("lazy"));

    static {
      if (!STATE.equals("sent")) {
        throw new IllegalStateException(STATE);
      }
    }
  }
}
