package org.example.life;

import dev.repeater.harness.TestConsole;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/** The line between an agent and its console: perhaps slow, perhaps TLS, and able to break. */
final class Relay implements AutoCloseable {
  static final int PIECE_BYTES = 4096;

  private final ServerSocket listener;
  private final Duration pace;
  private final List<Socket> accepted = new CopyOnWriteArrayList<>();

  /** Takes an unbound socket, and how long each piece takes on the way up. */
  Relay(ServerSocket listener, Duration pace) throws IOException {
    this.listener = listener;
    this.pace = pace;
    listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  /** Starts relaying, and returns the address for an agent. */
  String to(TestConsole console, String scheme) {
    int port = URI.create(console.address()).getPort();
    inBackground(
        () -> {
          while (!listener.isClosed()) {
            Socket agent = listener.accept();
            accepted.add(agent);
            Socket server = new Socket(InetAddress.getLoopbackAddress(), port);
            inBackground(() -> copy(agent, server, pace));
            inBackground(() -> copy(server, agent, Duration.ZERO));
          }
        });
    return scheme + "://127.0.0.1:" + listener.getLocalPort();
  }

  int dials() {
    return accepted.size();
  }

  void cut() throws IOException {
    for (Socket socket : accepted) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private static void copy(Socket from, Socket to, Duration pace) throws IOException {
    try (from;
        to) {
      byte[] piece = new byte[PIECE_BYTES];
      for (int read; (read = from.getInputStream().read(piece)) >= 0; ) {
        to.getOutputStream().write(piece, 0, read);
        LockSupport.parkNanos(pace.toNanos());
      }
    }
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException ignored) {
                // One end has hung up.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  private interface Work {
    void run() throws IOException;
  }
}
