package dev.repeater.plugin.servlet;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** An HTTP port that a container of this JVM listens on. */
final class Connector {
  private final Object owner;
  private final Object server;
  private final InetSocketAddress address;
  private final boolean tls;
  private final Queue<Connection> idle = new ConcurrentLinkedQueue<>();

  /**
   * @param owner the container's object whose stop closes the port
   * @param server what the ports of one application share; a management port has its own
   * @param bound the one address that is listened on, if there is one
   */
  Connector(Object owner, Object server, @Nullable InetAddress bound, int port, boolean tls) {
    this.owner = owner;
    this.server = server;
    this.tls = tls;
    boolean any = bound == null || bound.isAnyLocalAddress();
    address = new InetSocketAddress(any ? InetAddress.getLoopbackAddress() : bound, port);
  }

  Object owner() {
    return owner;
  }

  Object server() {
    return server;
  }

  InetSocketAddress address() {
    return address;
  }

  boolean tls() {
    return tls;
  }

  Queue<Connection> idle() {
    return idle;
  }
}
