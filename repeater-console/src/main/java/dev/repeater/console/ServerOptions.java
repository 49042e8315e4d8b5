package dev.repeater.console;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The server's command line. */
record ServerOptions(int port, Path data, InetAddress bind) {
  static final String USAGE =
      """
      Usage: repeater server [--port N] [--data DIR] [--bind ADDRESS]
        --port N          the port to listen on; 0 picks a free one (default 7420)
        --data DIR        the folder for recordings, keys and tokens (default ~/.repeater/data)
        --bind ADDRESS    the address to listen on (default 127.0.0.1)""";

  static ServerOptions parse(String... arguments) {
    int port = 7420;
    Path data = Path.of(System.getProperty("user.home"), ".repeater", "data");
    InetAddress bind = address("127.0.0.1");
    Deque<String> rest = new ArrayDeque<>(List.of(arguments));
    while (!rest.isEmpty()) {
      String[] option = rest.pop().split("=", 2);
      switch (option[0]) {
        case "--port" -> port = port(value(option, rest));
        case "--data" -> data = folder(value(option, rest));
        case "--bind" -> bind = address(value(option, rest));
        default ->
            throw new StartException(
                "unknown option '" + option[0] + "'; the options are --port, --data and --bind");
      }
    }
    return new ServerOptions(port, data.toAbsolutePath().normalize(), bind);
  }

  /** Returns an address at which this machine reaches the server. */
  String url(int boundPort) {
    InetAddress address = bind.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bind;
    String host = address.getHostAddress();
    return "http://"
        + (address instanceof Inet6Address ? "[" + host + "]" : host)
        + ":"
        + boundPort;
  }

  private static String value(String[] option, Deque<String> rest) {
    String value = option.length == 2 ? option[1] : rest.poll();
    if (value == null || value.isBlank() || value.startsWith("--")) {
      throw new StartException(option[0] + " needs a value");
    }
    return value;
  }

  private static int port(String text) {
    if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > 65_535) {
      throw new StartException("--port must be a number from 0 to 65535, not '" + text + "'");
    }
    return Integer.parseInt(text);
  }

  private static Path folder(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new StartException("--data is not a path: " + e.getReason(), e);
    }
  }

  @SuppressWarnings("AddressSelection") // A server socket binds one address.
  private static InetAddress address(String text) {
    try {
      return InetAddress.getByName(text);
    } catch (UnknownHostException e) {
      throw new StartException("--bind must be an address of this machine, not '" + text + "'", e);
    }
  }
}
