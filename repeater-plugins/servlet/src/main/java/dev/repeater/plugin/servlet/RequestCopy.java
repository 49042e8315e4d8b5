package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Session;
import dev.repeater.model.Problem;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.Part;
import org.jspecify.annotations.Nullable;

/**
 * The request as far as the application took it in. Nothing here reads or parses a byte that the
 * application has not asked for. A replay copies nothing, and only watches for the application
 * going past what was recorded.
 */
final class RequestCopy {
  private static final String REFUSED = "body-refused";

  private final Session session;
  private final HttpServletRequest request;
  private final @Nullable RecordedRequest recorded;
  private final @Nullable RequestHead head;
  private final ValueWriter out;
  private final Body body;
  private int written;

  private @Nullable Object source;
  private @Nullable Charset readerCharset;
  private int readStart = -1;
  private long position;
  private long furthest;
  private long mark;
  private boolean ended;
  private boolean closed;

  private boolean parsing;
  private boolean askedParameters;
  private boolean askedParts;
  private boolean parsedBeforeOpening;
  private boolean hasParts;
  private @Nullable Charset parsedWith;
  private Map<String, List<String>> form = Collections.emptyMap();

  RequestCopy(Session session, HttpServletRequest request, @Nullable RecordedRequest recorded) {
    this.session = session;
    this.request = request;
    this.recorded = recorded;
    out = session.entry().request();
    body = new Body(session);
    if (recorded == null) {
      head = new RequestHead(request, session, out);
    } else {
      head = null;
      out.value(recorded.tree());
    }
    written = out.output().size();
  }

  /** Returns whether this stream is the application's, and not the container's own for parsing. */
  boolean opened(Object stream) {
    if (!parsing) {
      source = stream;
    }
    return !parsing;
  }

  /** Returns whether the reader itself is to be watched, as no stream beneath it is. */
  boolean openedReader(Object reader) {
    if (source != null) {
      return source == reader;
    }
    if (Container.of(reader) != Container.TOMCAT) {
      session.drop(Exchange.UNREADABLE);
      return false;
    }
    source = reader;
    readerCharset = Container.readerCharset(request);
    return true;
  }

  void beginRead(int bufferPosition) {
    readStart = bufferPosition;
  }

  /** Returns what {@link #beginRead} was given, or -1 if an inner read has been copied already. */
  int endRead() {
    int start = readStart;
    readStart = -1;
    return start;
  }

  void read(int oneByte) {
    if (keepsRawBytes()) {
      body.write(oneByte);
    }
  }

  void read(byte[] bytes, int offset, int length) {
    if (length > 0 && keepsRawBytes()) {
      body.write(bytes, offset, length);
    }
  }

  void read(ByteBuffer bytes) {
    if (bytes.hasRemaining() && keepsRawBytes()) {
      body.write(bytes);
    }
  }

  /** Copies the text that is new: a reader goes over some twice to find the end of a line. */
  void read(CharSequence text) {
    long seen = furthest - position;
    position += text.length();
    if (position > furthest && readerCharset != null && keepsRawBytes()) {
      body.write(text.subSequence((int) seen, text.length()), readerCharset);
    }
    furthest = Math.max(furthest, position);
  }

  void mark() {
    mark = position;
  }

  void rewind() {
    position = mark;
  }

  void skipped(long count) {
    position += count;
    if (readerCharset != null && position > furthest) {
      furthest = position;
      session.drop(Exchange.UNREADABLE);
    }
  }

  void closed() {
    closed = true;
  }

  void failed(Throwable thrown) {
    readStart = -1;
    if (thrown instanceof IOException && !closed) {
      session.drop(Exchange.BROKEN);
    }
  }

  void reachedEnd() {
    ended = true;
    if (replaysPart()) {
      lacks("the application read more of the request's body than the recorded one did");
    }
  }

  boolean replaysPart() {
    return recorded != null && recorded.partial();
  }

  /**
   * Returns whether the call that begins has the container parse the body.
   *
   * @param name the parameter, if just its first value is asked for
   */
  boolean beginParsing(@Nullable Object name) {
    if (parsing || hasParts || !(isForm() || isMultipart())) {
      return false;
    }
    // Undertow leaves the body alone for as long as the query has the answer.
    parsing =
        name == null
            || Container.of(request) != Container.UNDERTOW
            || !Forms.inQuery(request).containsKey(name);
    return parsing;
  }

  void endParsing(boolean parts, boolean failed) {
    parsing = false;
    boolean first = !(parts ? askedParts : askedParameters);
    askedParts |= parts;
    askedParameters |= !parts;
    parsedBeforeOpening |= source == null;
    if (!first || (parts && !isMultipart())) {
      return;
    }
    if (recorded != null) {
      if (recorded.partial() && source == null && (parts || !recorded.askedParameters())) {
        lacks("the application parsed a request body that the recorded one did not read");
      }
    } else if (failed) {
      session.drop(REFUSED);
    } else {
      if (parsedWith == null) {
        parsedWith = Container.parserCharset(request, isMultipart());
      }
      // The application is free to move or delete a part as soon as it has it.
      if (parts) {
        copyParts(true);
      }
    }
  }

  /** Takes what the container parsed for the application, while the request is still live. */
  void collect() {
    if (recorded != null || body.size() > 0 || hasParts) {
      return;
    }
    // On completion this runs outside any hook, so the hooks see these calls too.
    parsing = true;
    if (askedParameters && isForm()) {
      form = Forms.fields(request);
    } else if (askedParameters && parsedBeforeOpening) {
      copyParts(false);
    }
    parsing = false;
  }

  /** Completes the request's tree without touching the container, in place of an earlier try. */
  void write() {
    if (head == null) {
      return;
    }
    out.output().truncate(written);
    int size = body.size();
    if (!form.isEmpty()) {
      Forms.write(form, out.field("form"));
    } else if (size > 0 && !hasParts) {
      body.writeTo(out.field("body"));
    }
    head.writePeer(out.field("replay").beginObject());
    if (parsedWith != null && (hasParts || !form.isEmpty())) {
      out.field("charset").text(parsedWith.name());
    } else if (!ended && head.mayHaveMoreThan(size)) {
      out.field("partial").bool(true).field("askedParameters").bool(askedParameters);
    }
    out.end().end();
  }

  private void copyParts(boolean asked) {
    Collection<Part> parts;
    try {
      parts = request.getParts();
    } catch (IOException | ServletException | RuntimeException notParsed) {
      // Asking for a parameter leaves the body unread where the servlet takes no parts.
      if (asked) {
        session.drop(REFUSED);
      }
      return;
    }
    if (!parts.isEmpty()) {
      out.output().truncate(written);
      Parts.write(parts, session, out.field("parts"));
      written = out.output().size();
      hasParts = true;
    }
  }

  private boolean keepsRawBytes() {
    if (recorded != null && recorded.parsed()) {
      lacks("the application read the bytes of a body of which only the fields were recorded");
    }
    return recorded == null;
  }

  private void lacks(String detail) {
    session.problem(Problem.Kind.INCOMPLETE, detail);
  }

  private boolean isForm() {
    return hasType("application/x-www-form-urlencoded");
  }

  private boolean isMultipart() {
    return hasType("multipart/");
  }

  private boolean hasType(String prefix) {
    String type = request.getContentType();
    return type != null && type.regionMatches(true, 0, prefix, 0, prefix.length());
  }
}
