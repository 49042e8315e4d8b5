package dev.repeater.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ServerSocketFactory;

/**
 * A server on loopback that counts what reaches it. It answers a GET and a Redis command, and takes
 * any other line in silence.
 */
public final class Dependency implements AutoCloseable {
  /** What has arrived so far. */
  public record Traffic(int connections, int bytes) {}

  private final ServerSocket listener;
  private final Queue<Socket> connections = new ConcurrentLinkedQueue<>();
  private final AtomicInteger bytes = new AtomicInteger();
  private final AtomicInteger messages = new AtomicInteger();

  public Dependency() {
    this(ServerSocketFactory.getDefault());
  }

  public Dependency(ServerSocketFactory sockets) {
    try {
      listener = sockets.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    inBackground(
        () -> {
          while (!listener.isClosed()) {
            Socket socket = listener.accept();
            connections.add(socket);
            inBackground(() -> serve(socket));
          }
        });
  }

  public int port() {
    return listener.getLocalPort();
  }

  public Traffic traffic() {
    return new Traffic(connections.size(), bytes.get());
  }

  /** Waits until exactly so many GETs, SETs and lines of {@code hello} have arrived. */
  public Traffic awaitMessages(int count) {
    await("messages at port " + port())
        .atMost(Jvm.PATIENCE)
        .pollInterval(Duration.ofMillis(10))
        .until(() -> messages.get() >= count);
    if (messages.get() != count) {
      throw new AssertionError(messages + " messages have arrived, and not " + count);
    }
    return traffic();
  }

  private void serve(Socket socket) throws IOException {
    InputStream counted =
        new FilterInputStream(socket.getInputStream()) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            bytes.addAndGet(Math.max(0, read));
            return read;
          }
        };
    BufferedReader in = new BufferedReader(new InputStreamReader(counted, ISO_8859_1));
    OutputStream out = socket.getOutputStream();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      out.write(answer(line, in).getBytes(ISO_8859_1));
    }
  }

  private String answer(String line, BufferedReader in) throws IOException {
    if (line.startsWith("GET ")) {
      long headers = in.lines().takeWhile(header -> !header.isEmpty()).count();
      messages.incrementAndGet();
      return "HTTP/1.1 %d -\r\nContent-Length: 2\r\n\r\nok".formatted(headers > 0 ? 200 : 400);
    }
    if (line.matches("\\*\\d")) {
      String command = in.lines().limit(2 * Long.parseLong(line.substring(1))).toList().get(1);
      messages.addAndGet(command.equals("SET") ? 1 : 0);
      return command.equals("HELLO") ? "-ERR unknown command 'HELLO'\r\n" : "+OK\r\n";
    }
    messages.addAndGet(line.equals("hello") ? 1 : 0);
    return "";
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException | UncheckedIOException ignored) {
                // The other end has gone, or this one was closed.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (Socket socket : connections) {
      socket.close();
    }
  }

  private interface Work {
    void run() throws IOException;
  }
}
