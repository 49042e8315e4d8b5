package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.agent.api.Session;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;

/** The response as the application gave it, less whatever the container then discarded. */
final class ResponseCopy {
  /** These follow from the connection, the clock or the body, whatever the application does. */
  private static final List<String> TRANSPORT =
      Arrays.asList("connection", "content-length", "date", "keep-alive", "transfer-encoding");

  private final Session session;
  private final HttpServletResponse response;
  private final boolean headOnly;
  private final Body body;
  private Charset charset = ISO_8859_1;
  private @Nullable ByteBuffer buffer;
  private boolean writing;
  private boolean closed;

  /** The status of an error that no page of the application has answered yet, or 0. */
  private int errorStatus;

  private String errorMessage = "";

  ResponseCopy(Session session, HttpServletResponse response, String method) {
    this.session = session;
    this.response = response;
    this.headOnly = method.equals("HEAD");
    this.body = new Body(session);
  }

  Body body() {
    return body;
  }

  @SuppressWarnings("DefaultLocale") // It is what a writer formats with.
  Locale locale() {
    return Locale.getDefault(Locale.Category.FORMAT);
  }

  void opened(Object sink) {
    if (sink.getClass() == PrintWriter.class) {
      session.drop(Exchange.UNREADABLE);
    } else if (sink instanceof PrintWriter) {
      charset = Charset.forName(response.getCharacterEncoding());
    }
  }

  /** Takes a view of the buffer being written, if it is one, before the container consumes it. */
  void beginWrite(@Nullable ByteBuffer view) {
    writing = true;
    buffer = view;
  }

  /** Returns whether the write is to be copied: it reaches the client, and no inner one was. */
  boolean endWrite() {
    boolean innermost = writing;
    writing = false;
    return innermost && !closed;
  }

  void write(CharSequence text) {
    body.write(text, charset);
  }

  void writeBuffer() {
    if (buffer != null) {
      body.write(buffer);
    }
  }

  void writeFailed(Throwable thrown) {
    if (thrown instanceof IOException && !closed) {
      session.drop(Exchange.BROKEN);
    }
  }

  void discard() {
    body.clear();
  }

  void discardUncommitted() {
    if (!response.isCommitted()) {
      discard();
    }
  }

  void closed() {
    closed = true;
  }

  void sentError(int status, String message) {
    errorStatus = status;
    errorMessage = message;
    closed = true;
  }

  boolean sentError() {
    return errorStatus != 0;
  }

  /** An exception escaped, which makes an error of a response that has not begun to leave. */
  void failed() {
    if (!response.isCommitted()) {
      discard();
      sentError(HttpServletResponse.SC_INTERNAL_SERVER_ERROR, "");
    }
  }

  void beginErrorPage() {
    if (sentError() || !response.isCommitted()) {
      discard();
      closed = false;
    }
    errorStatus = 0;
  }

  /**
   * Writes the response's tree, in place of an earlier try. The container's own error page, which
   * shows its version and stack frames, is represented by the application's message.
   */
  void write() {
    int status = sentError() ? errorStatus : response.getStatus();
    boolean bodiless =
        headOnly
            || status == HttpServletResponse.SC_NO_CONTENT
            || status == HttpServletResponse.SC_NOT_MODIFIED;
    if (status == HttpServletResponse.SC_SWITCHING_PROTOCOLS) {
      session.drop(Exchange.UPGRADE);
    } else if (bodiless) {
      discard();
    } else if (sentError()) {
      discard();
      body.write(errorMessage, UTF_8);
    } else if (body.size() == 0 && status < 300 && declaresContent()) {
      session.drop("static-file");
    }
    ValueWriter out = session.entry().response();
    out.output().truncate(0);
    out.beginObject().field("status").number(status);
    writeHeaders(out.field("headers"));
    body.writeTo(out.field("body"));
    out.end();
  }

  private boolean declaresContent() {
    String length = response.getHeader("Content-Length");
    return length != null && !length.equals("0");
  }

  private void writeHeaders(ValueWriter out) {
    out.beginObject();
    // Tomcat lists the type only once the response is committed.
    String type = response.getContentType();
    if (type != null) {
      out.field("content-type").beginList().text(type).end();
    }
    List<String> done = new ArrayList<>();
    for (String spelling : response.getHeaderNames()) {
      String name = spelling.toLowerCase(Locale.ROOT);
      if (!TRANSPORT.contains(name)
          && !(type != null && name.equals("content-type"))
          && !done.contains(name)
          && !isContainersCompression(name)) {
        done.add(name);
        out.field(name).beginList();
        response.getHeaders(spelling).forEach(out::text);
        out.end();
      }
    }
    out.end();
  }

  /** The container compresses after the copy is taken, so its header would misname the bytes. */
  private boolean isContainersCompression(String name) {
    return name.equals("content-encoding")
        && "gzip".equalsIgnoreCase(response.getHeader(name))
        && !body.isGzip();
  }
}
