package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** The containers whose habits the servlet API does not tell. */
enum Container {
  TOMCAT,
  JETTY,
  UNDERTOW,
  OTHER;

  static final String TOMCAT_CONNECTOR = "org.apache.catalina.connector.Connector";
  static final String UNDERTOW_SERVER = "io.undertow.Undertow";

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

  /** Returns what a form, or the headers of a part, are decoded with when nothing is declared. */
  Charset defaultCharset(boolean multipart) {
    if (this == JETTY) {
      return UTF_8;
    }
    return this == TOMCAT && multipart ? Charset.defaultCharset() : ISO_8859_1;
  }
}
