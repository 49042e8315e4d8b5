package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Guard;
import dev.repeater.model.Effect;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The other end of some traffic. Nothing here looks a name or an address up. */
final class Peer {
  static final int NO_PORT = -1;
  private static final String UNIX = "unix:";

  /** From a range that is reserved, and never dialled: {@link #refusal} sees to that. */
  private static final byte[] STAND_IN = {(byte) 240, 0, 0, 1};

  private static final String STAND_IN_TEXT = "240.0.0.1";

  private final String name;
  private final @Nullable String address;
  private final int port;

  private Peer(String name, @Nullable String address, int port) {
    this.name = name;
    this.address = address;
    this.port = port;
  }

  /** Returns null for an address that leads nowhere outside the JVM. */
  static @Nullable Peer at(@Nullable Object socketAddress) {
    if (socketAddress instanceof InetSocketAddress) {
      InetSocketAddress remote = (InetSocketAddress) socketAddress;
      return at(remote, remote.getPort());
    }
    if (socketAddress == null
        || !socketAddress.getClass().getName().endsWith("DomainSocketAddress")) {
      return null;
    }
    // The end that dialled has no path, so this is how an accepted connection shows.
    String path = socketAddress.toString();
    return path.isEmpty() ? null : new Peer(UNIX + path, null, NO_PORT);
  }

  static Peer at(InetAddress address, int port) {
    return at(new InetSocketAddress(address, 0), port);
  }

  private static Peer at(InetSocketAddress host, int port) {
    InetAddress address = host.getAddress();
    return new Peer(
        spelled(host.getHostString()),
        address == null ? null : spelled(address.getHostAddress()),
        port);
  }

  static Peer named(String host, int port) {
    return new Peer(spelled(host), null, port);
  }

  /** Reads {@code HOST:PORT}, or a host alone. */
  static Peer parse(String authority) {
    int colon = authority.lastIndexOf(':');
    String port = authority.substring(colon + 1);
    return colon > 0 && port.matches("\\d{1,5}")
        ? named(authority.substring(0, colon), Integer.parseInt(port))
        : new Peer(authority, null, NO_PORT);
  }

  /** Returns an address for a name that has none here, which takes a client as far as the guard. */
  static InetAddress standIn(String name) throws UnknownHostException {
    return InetAddress.getByAddress(name, STAND_IN);
  }

  /** Asks the guard, and returns what to fail with unless the traffic may pass. */
  @Nullable IOException refusal(Guard guard) {
    boolean allowed =
        name.startsWith(UNIX)
            ? guard.allows(Guard.SOCKET, name, Effect.UNKNOWN)
            : guard.allowsHost(name, address, port);
    if (!allowed) {
      return new ConnectException("Repeater blocked traffic to " + this + " in a mocked replay");
    }
    return guard.guarding() && STAND_IN_TEXT.equals(address)
        ? new UnknownHostException(name)
        : null;
  }

  /**
   * Asks about traffic that changes nothing, and returns whether it is an initialiser's to make.
   */
  boolean admitsInitialiser(Guard guard) {
    return !STAND_IN_TEXT.equals(address)
        && guard.guarding()
        && guard.initialising()
        && guard.allows(Guard.SOCKET, toString(), Effect.READ);
  }

  /** Writes an IPv6 address as people do: in brackets, with its longest run of zeros left out. */
  private static String spelled(String host) {
    String lower = host.toLowerCase(Locale.ROOT);
    if (lower.indexOf(':') < 0) {
      return lower;
    }
    String bare = lower.replaceAll("[\\[\\]]|%.*", "");
    for (int zeros = 8; zeros >= 2 && !bare.contains("::"); zeros--) {
      bare = bare.replaceFirst("(^|:)0(:0){" + (zeros - 1) + "}(:|$)", "::");
    }
    return '[' + bare + ']';
  }

  @Override
  public String toString() {
    return port == NO_PORT ? name : name + ':' + port;
  }
}
