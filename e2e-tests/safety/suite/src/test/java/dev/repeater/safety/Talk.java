package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.repeater.harness.Jvm;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * What a client does on one connection, byte for byte. Text here is one character for each byte.
 */
final class Talk {
  private final List<Step> steps = new ArrayList<>();
  private final List<String> ids = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();

  /** Sends the head of an HTTP/1.1 request after which the server is to close the connection. */
  Talk last(String line, String... headers) {
    return head(line + " HTTP/1.1", "Connection: close\r\n" + join(headers));
  }

  /** Sends the head of a request whose line names its protocol. */
  Talk head(String line, String headers) {
    String id = UUID.randomUUID().toString();
    if (line.contains(" /obey/")) {
      ids.add(id);
    }
    lines.add(line + " " + headers.replace("\r\n", "; "));
    return send(line + "\r\nHost: shop.example:8443\r\nX-Id: " + id + "\r\n" + headers + "\r\n");
  }

  /** Sends a whole last request with a body of a declared length. */
  Talk post(String path, String type, String body) {
    return last("POST " + path, "Content-Type: " + type, "Content-Length: " + body.length())
        .send(body);
  }

  Talk send(String bytes) {
    return then((socket, heard) -> socket.getOutputStream().write(bytes.getBytes(ISO_8859_1)));
  }

  /** Goes on only when the server has sent this. */
  Talk await(String text) {
    return then(
        (socket, heard) -> {
          while (!heard.toString(ISO_8859_1).endsWith(text)) {
            int next = socket.getInputStream().read();
            if (next < 0) {
              throw new AssertionError("no " + text + " in " + heard);
            }
            heard.write(next);
          }
        });
  }

  Talk stopSending() {
    return then((socket, heard) -> socket.shutdownOutput());
  }

  Talk reset() {
    return then(
        (socket, heard) -> {
          socket.setSoLinger(true, 0);
          socket.close();
        });
  }

  /** Returns the ids under which the application notes what it saw. */
  List<String> ids() {
    return ids;
  }

  static String idIn(Recording recording) {
    Value ids = recording.entry().request().tree().get("headers").get("x-id");
    return ids.isNull() ? "" : ids.items().get(0).text();
  }

  /** Returns all that the server sent. */
  String with(App app) {
    URI uri = app.uri("");
    ByteArrayOutputStream heard = new ByteArrayOutputStream();
    try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
      socket.setSoTimeout((int) Jvm.PATIENCE.toMillis());
      socket.setTcpNoDelay(true);
      try {
        for (Step step : steps) {
          step.take(socket, heard);
        }
      } catch (SocketException answeredEarly) {
        // A server that refuses a request may close before the whole of it is sent.
      }
      socket.getInputStream().transferTo(heard);
    } catch (SocketException reset) {
      // Whether a connection ends with a reset depends on what was still unread at the time.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return heard.toString(ISO_8859_1);
  }

  static String join(String... headers) {
    return headers.length == 0 ? "" : String.join("\r\n", headers) + "\r\n";
  }

  @Override
  public String toString() {
    return String.join("| ", lines);
  }

  private Talk then(Step step) {
    steps.add(step);
    return this;
  }

  private interface Step {
    void take(Socket socket, ByteArrayOutputStream heard) throws IOException;
  }
}
