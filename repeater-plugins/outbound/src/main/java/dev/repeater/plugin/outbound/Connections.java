package dev.repeater.plugin.outbound;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SocketChannel;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Knows where each outbound connection of the JDK leads, also one that is older than the agent. */
final class Connections {
  private final Map<Object, Optional<Peer>> outbound =
      Collections.synchronizedMap(new WeakHashMap<>());
  private final Listeners listeners;
  private final boolean replaying;

  Connections(Listeners listeners, boolean replaying) {
    this.listeners = listeners;
    this.replaying = replaying;
  }

  /**
   * Notes an outbound connection, and returns its peer unless it is none of the guard's business.
   */
  @Nullable Peer dialled(Object connection, @Nullable Object remote) {
    // A replay mocks JDBC whole, so what a driver sends between statements is not missing there.
    Peer peer = !replaying && Drivers.calling() ? null : Peer.at(remote);
    outbound.put(connection, Optional.ofNullable(peer));
    return peer;
  }

  /** Returns null if the connection was accepted, or if nothing can be written to it anyway. */
  @Nullable Peer peerOf(Object connection) throws IOException {
    Optional<Peer> known = outbound.get(connection);
    if (known != null) {
      return known.orElse(null);
    }
    try {
      SocketAddress remote = remote(connection);
      return remote == null || accepted(local(connection)) ? null : dialled(connection, remote);
    } catch (ClosedChannelException e) {
      return null;
    }
  }

  private boolean accepted(@Nullable SocketAddress local) {
    return local instanceof InetSocketAddress
        ? listeners.accepted(((InetSocketAddress) local).getPort())
        : local != null && !local.toString().isEmpty();
  }

  private static @Nullable SocketAddress local(Object connection) throws IOException {
    return connection instanceof Socket
        ? ((Socket) connection).getLocalSocketAddress()
        : ((NetworkChannel) connection).getLocalAddress();
  }

  private static @Nullable SocketAddress remote(Object connection) throws IOException {
    if (connection instanceof Socket) {
      return ((Socket) connection).getRemoteSocketAddress();
    }
    return connection instanceof SocketChannel
        ? ((SocketChannel) connection).getRemoteAddress()
        : ((AsynchronousSocketChannel) connection).getRemoteAddress();
  }
}
