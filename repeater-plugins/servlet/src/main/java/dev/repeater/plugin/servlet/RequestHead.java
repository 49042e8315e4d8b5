package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Session;
import dev.repeater.model.value.ValueWriter;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import javax.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** What is known of a request before its body: the line, the headers and the two ends. */
final class RequestHead {
  private final String scheme;
  private final boolean secure;
  private final String host;
  private final int port;
  private final String protocol;
  private final int clientPort;
  private final String localAddress;
  private final int localPort;
  private final long length;
  private boolean chunked;

  /** Header names that the application sees in another case than lower. */
  private @Nullable List<String> spellings;

  /** Opens the request's tree and writes the fields that every reader is shown. */
  RequestHead(HttpServletRequest request, Session session, ValueWriter out) {
    scheme = request.getScheme();
    secure = request.isSecure();
    host = request.getServerName();
    port = request.getServerPort();
    protocol = request.getProtocol();
    clientPort = request.getRemotePort();
    localAddress = request.getLocalAddr();
    localPort = request.getLocalPort();
    length = request.getContentLengthLong();
    out.output().reserve(512);
    out.beginObject().field("method").text(request.getMethod());
    out.field("path").text(request.getRequestURI());
    String query = request.getQueryString();
    if (query != null) {
      out.field("query").text(query);
    }
    if (writeHeaders(request, out.field("headers"))) {
      Traces.note(request, session);
    }
    out.field("client").text(request.getRemoteAddr());
  }

  /** Returns whether a header names a trace. */
  private boolean writeHeaders(HttpServletRequest request, ValueWriter out) {
    boolean traced = false;
    out.beginObject();
    for (Enumeration<String> names = request.getHeaderNames(); names.hasMoreElements(); ) {
      String spelling = names.nextElement();
      String name = spelling.toLowerCase(Locale.ROOT);
      if (!name.equals(spelling)) {
        spellings = spellings == null ? new ArrayList<>() : spellings;
        spellings.add(spelling);
      }
      chunked |= name.equals("transfer-encoding");
      traced |= Traces.isHeader(name);
      out.field(name).beginList();
      for (Enumeration<String> values = request.getHeaders(spelling); values.hasMoreElements(); ) {
        out.text(values.nextElement());
      }
      out.end();
    }
    out.end();
    return traced;
  }

  /** Returns whether the body could be other than this many bytes long. */
  boolean mayHaveMoreThan(int size) {
    return length >= 0 ? size != length : chunked || !protocol.startsWith("HTTP/1");
  }

  /** Writes the fields that only {@link RecordedRequest} reads. */
  void writePeer(ValueWriter out) {
    out.field("scheme").text(scheme).field("secure").bool(secure);
    out.field("host").text(host).field("port").number(port).field("protocol").text(protocol);
    out.field("clientPort").number(clientPort);
    out.field("localAddress").text(localAddress).field("localPort").number(localPort);
    int server = Shared.CONNECTORS.serverOf(localPort);
    if (server > 0) {
      out.field("server").number(server);
    }
    if (spellings != null) {
      out.field("spellings").beginList();
      spellings.forEach(out::text);
      out.end();
    }
  }
}
