package dev.repeater.plugin.servlet;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A keep-alive connection to a connector of this JVM. The JDK's client will not send PATCH, a Host
 * header or a path as it stands. Responses are only drained, as the hooks have copied them.
 */
final class Connection implements Closeable {
  private static final int LONGEST_LINE = 1 << 20;

  private final Socket socket;
  private final InputStream in;
  private final byte[] scrap = new byte[8192];
  private long deadline;
  private boolean reusable;
  private boolean refused;

  Connection(Connector connector, long deadline) throws IOException {
    this.deadline = deadline;
    Socket plain = new Socket(Proxy.NO_PROXY);
    try {
      plain.setTcpNoDelay(true);
      plain.connect(connector.address(), millisLeft());
      socket = connector.tls() ? OwnTls.over(plain) : plain;
      in = new BufferedInputStream(socket.getInputStream());
    } catch (IOException e) {
      plain.close();
      throw e;
    }
  }

  /** Returns the status once the response has ended, by a time on {@link System#nanoTime}. */
  int send(WireRequest request, long deadline) throws IOException {
    this.deadline = deadline;
    reusable = false;
    socket.setSoTimeout(millisLeft());
    request.writeTo(socket.getOutputStream());
    int status;
    do {
      status = readResponse(request.headOnly());
    } while (status < 200 && status != 101);
    return status;
  }

  boolean reusable() {
    return reusable;
  }

  /** Returns whether the last response was a replaying agent's refusal of the ticket. */
  boolean refused() {
    return refused;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private int readResponse(boolean headOnly) throws IOException {
    String start = line();
    if (!start.startsWith("HTTP/1.") || start.length() < 12) {
      throw new ProtocolException("the connector does not answer in HTTP/1.1");
    }
    int status = (int) number(start.substring(9, 12), 10);
    Map<String, String> headers = new HashMap<>();
    for (String line = line(); !line.isEmpty(); line = line()) {
      String[] header = line.toLowerCase(Locale.ROOT).split(":", 2);
      headers.put(header[0], header[header.length - 1]);
    }
    refused = headers.containsKey(LoopbackDriver.REFUSED);
    boolean framed = true;
    if (!headOnly && status >= 200 && status != 204 && status != 304) {
      String length = headers.get("content-length");
      if (headers.getOrDefault("transfer-encoding", "").contains("chunked")) {
        drainChunks();
      } else if (length != null) {
        framed = drain(number(length, 10));
      } else {
        framed = drain(Long.MAX_VALUE);
      }
    }
    reusable = framed && status >= 200 && !headers.getOrDefault("connection", "").contains("close");
    return status;
  }

  private void drainChunks() throws IOException {
    for (long size = chunkSize(); size > 0; size = chunkSize()) {
      drain(size + 2);
    }
    String trailer;
    do {
      trailer = line();
    } while (!trailer.isEmpty());
  }

  private long chunkSize() throws IOException {
    return number(line().split(";", 2)[0], 16);
  }

  /** Returns whether that many bytes came before the end. */
  private boolean drain(long count) throws IOException {
    for (long left = count; left > 0; ) {
      socket.setSoTimeout(millisLeft());
      int read = in.read(scrap, 0, (int) Math.min(left, scrap.length));
      if (read < 0) {
        return false;
      }
      left -= read;
    }
    return true;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0 || line.length() > LONGEST_LINE) {
        throw new EOFException("the connector closed the connection before it had answered");
      }
      if (next != '\r') {
        line.append((char) next);
      }
    }
    return line.toString();
  }

  private static long number(String text, int radix) throws ProtocolException {
    try {
      return Long.parseLong(text.trim(), radix);
    } catch (NumberFormatException e) {
      throw new ProtocolException("the connector's response is not valid HTTP/1.1");
    }
  }

  private int millisLeft() throws SocketTimeoutException {
    long left = TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
    if (left <= 0) {
      throw new SocketTimeoutException("the response did not end in time");
    }
    return (int) Math.min(left, Integer.MAX_VALUE);
  }
}
