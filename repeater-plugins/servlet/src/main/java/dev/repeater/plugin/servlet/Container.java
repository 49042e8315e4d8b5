package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.ServletRequest;
import org.jspecify.annotations.Nullable;

/** The containers whose habits the servlet API does not tell. */
enum Container {
  TOMCAT,
  JETTY,
  UNDERTOW,
  OTHER;

  static final String TOMCAT_CONNECTOR = "org.apache.catalina.connector.Connector";
  static final String UNDERTOW_SERVER = "io.undertow.Undertow";

  private static final Pattern DECLARED_CHARSET =
      Pattern.compile("charset=\"?([^\";\\s]+)", Pattern.CASE_INSENSITIVE);

  static Container of(Object object) {
    String name = object.getClass().getName();
    if (name.startsWith("org.apache.catalina.")) {
      return TOMCAT;
    }
    if (name.startsWith("io.undertow.")) {
      return UNDERTOW;
    }
    return name.startsWith("org.eclipse.jetty.") ? JETTY : OTHER;
  }

  /** Returns what the response's writer ends a line with. */
  String lineEnd() {
    return this == UNDERTOW ? "\r\n" : System.lineSeparator();
  }

  /** Returns what a request's reader decodes with. */
  static Charset readerCharset(ServletRequest request) {
    return charset(request.getCharacterEncoding(), ISO_8859_1);
  }

  /** Returns what the container has just decoded a form, or the headers of parts, with. */
  static Charset parserCharset(ServletRequest request, boolean multipart) {
    Container container = of(request);
    if (container != JETTY) {
      boolean platform = container == TOMCAT && multipart;
      return charset(
          request.getCharacterEncoding(), platform ? Charset.defaultCharset() : ISO_8859_1);
    }
    if (multipart) {
      return UTF_8;
    }
    // Jetty 12 goes by the header, whatever encoding the application has set.
    if (request.getClass().getName().contains("ServletApiRequest")) {
      Matcher declared = DECLARED_CHARSET.matcher(request.getContentType());
      return charset(declared.find() ? declared.group(1) : null, UTF_8);
    }
    return charset(request.getCharacterEncoding(), UTF_8);
  }

  private static Charset charset(@Nullable String name, Charset otherwise) {
    try {
      return name == null ? otherwise : Charset.forName(name);
    } catch (IllegalArgumentException unknownToTheContainerToo) {
      return otherwise;
    }
  }
}
