package dev.repeater.cli.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** A path and query on the server. Every part is escaped, so a user's text stays one part. */
public final class Target {
  private final String text;

  private Target(String text) {
    this.text = text;
  }

  public static Target of(String... segments) {
    StringBuilder path = new StringBuilder();
    for (String segment : segments) {
      path.append('/').append(escape(segment));
    }
    return new Target(path.toString());
  }

  /** Adds a query parameter, unless it has no value. */
  public Target with(String name, @Nullable Object value) {
    if (value == null) {
      return this;
    }
    return new Target(text + (text.contains("?") ? '&' : '?') + name + '=' + escape(value));
  }

  private static String escape(Object part) {
    return URLEncoder.encode(part.toString(), UTF_8).replace("+", "%20");
  }

  @Override
  public String toString() {
    return text;
  }
}
