package dev.repeater.cli.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to one HTTP request. */
public record Exchange(int status, String body) {
  private static final int CONNECT_MILLIS = 10_000;
  private static final int READ_MILLIS = 60_000;

  static {
    // Otherwise a POST whose answer is lost is sent again, and starts a second run.
    System.setProperty("sun.net.http.retryPost", "false");
  }

  /**
   * Sends a request with an optional JSON body. The JDK's newer {@code HttpClient} would set up TLS
   * even for plain HTTP and hold up the exit, which doubles the time that a command takes.
   */
  public static Exchange send(
      String method, URI uri, Map<String, String> headers, @Nullable String json)
      throws IOException {
    HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
    connection.setRequestMethod(method);
    connection.setConnectTimeout(CONNECT_MILLIS);
    connection.setReadTimeout(READ_MILLIS);
    connection.setInstanceFollowRedirects(false);
    connection.setRequestProperty("Accept", "application/json, application/problem+json");
    headers.forEach(connection::setRequestProperty);
    if (json != null) {
      connection.setDoOutput(true);
      connection.setRequestProperty("Content-Type", "application/json");
      try (OutputStream out = connection.getOutputStream()) {
        out.write(json.getBytes(UTF_8));
      }
    }
    int status = connection.getResponseCode();
    try (InputStream in =
        status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
      return new Exchange(status, in == null ? "" : new String(in.readAllBytes(), UTF_8));
    }
  }
}
