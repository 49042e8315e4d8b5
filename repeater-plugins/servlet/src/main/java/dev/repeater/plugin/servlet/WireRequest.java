package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A request in HTTP/1.1, with a ticket and its own framing. */
final class WireRequest {
  /**
   * These belonged to the recorded connection. {@link RecordedViewHook} shows them all the same.
   */
  private static final List<String> NOT_SENT =
      Arrays.asList(
          "connection",
          "content-length",
          "expect",
          "host",
          "http2-settings",
          "keep-alive",
          "te",
          "trailer",
          "transfer-encoding",
          "upgrade",
          LoopbackDriver.TICKET);

  private final byte[] bytes;
  private final boolean headOnly;

  private WireRequest(String method, RecordedRequest recorded, String ticket, byte[] body)
      throws IOException {
    Value query = recorded.tree().get("query");
    String target = recorded.tree().get("path").text() + (query.isNull() ? "" : '?' + query.text());
    if ((method + target).chars().anyMatch(c -> c <= ' ')) {
      throw new IOException("the recorded request line holds a space or a control character");
    }
    StringBuilder head = new StringBuilder(512);
    head.append(method).append(' ').append(target).append(" HTTP/1.1\r\n");
    appendHeader(head, "Host", host(recorded));
    appendHeader(head, LoopbackDriver.TICKET, ticket);
    for (String name : recorded.headerNames()) {
      if (!NOT_SENT.contains(name.toLowerCase(Locale.ROOT)) && !name.startsWith(":")) {
        for (String value : recorded.headers(name)) {
          appendHeader(head, name, value);
        }
      }
    }
    if (body.length > 0 || recorded.header("content-length") != null) {
      appendHeader(head, "Content-Length", Integer.toString(body.length));
    }
    String text = head.append("\r\n").toString();
    byte[] start = text.getBytes(text.chars().allMatch(c -> c < 256) ? ISO_8859_1 : UTF_8);
    bytes = Arrays.copyOf(start, start.length + body.length);
    System.arraycopy(body, 0, bytes, start.length, body.length);
    headOnly = method.equals("HEAD");
  }

  static WireRequest replaying(RecordedRequest recorded, String ticket) throws IOException {
    return new WireRequest(recorded.tree().get("method").text(), recorded, ticket, recorded.body());
  }

  /** Returns a harmless request for the same path, which a replaying agent refuses. */
  static WireRequest probing(RecordedRequest recorded) throws IOException {
    return new WireRequest("OPTIONS", recorded, "probe", new byte[0]);
  }

  /** Refuses a line break, which would let a recording smuggle in a request with no ticket. */
  static void appendHeader(StringBuilder head, String name, String value) throws IOException {
    if (breaksLine(name) || breaksLine(value)) {
      throw new IOException("a recorded header holds a line break");
    }
    head.append(name).append(": ").append(value).append("\r\n");
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(bytes);
    out.flush();
  }

  boolean headOnly() {
    return headOnly;
  }

  private static boolean breaksLine(String text) {
    return text.indexOf('\r') >= 0 || text.indexOf('\n') >= 0;
  }

  private static String host(RecordedRequest recorded) {
    String header = recorded.header("host");
    String host = header == null ? recorded.authority() : header;
    return host == null ? "localhost" : host;
  }
}
