package dev.repeater.model.settings;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Chooses endpoints, such as {@code GET /orders/{id}} or {@code /admin/**}. Without a method it
 * chooses any. {@code *} is any text within a segment, {@code {name}} any one segment, and {@code
 * **} any number of segments.
 */
public final class EndpointPattern {
  private static final int LONGEST = 300;

  private final @Nullable String method;
  private final String path;
  private final String glob;

  private EndpointPattern(@Nullable String method, String path) {
    this.method = method;
    this.path = path;
    String wild = path.replaceAll("\\{\\*[^/]*}", "**").replaceAll("\\{[^/]*}", "*");
    String plain = RequestPaths.normalise(wild, false, new StringBuilder()).toString();
    glob = path.startsWith("/") ? plain : plain.substring(1);
  }

  public static EndpointPattern parse(String text) {
    if (text.length() > LONGEST) {
      throw new SettingException("an endpoint pattern is longer than " + LONGEST + " characters");
    }
    String[] words = text.trim().split("\\s+", -1);
    String path = words[words.length - 1];
    boolean methodFits = words.length == 1 || (words.length == 2 && words[0].matches("[A-Za-z]+"));
    if (!methodFits || !(path.startsWith("/") || path.startsWith("**")) || path.contains("?")) {
      throw new SettingException(
          "'"
              + text
              + "' is not an endpoint pattern; write it as GET /orders/{id} or /admin/**, with no"
              + " query");
    }
    return new EndpointPattern(words.length == 2 ? words[0].toUpperCase(Locale.ROOT) : null, path);
  }

  /** Takes an endpoint's name, or a method and a path as it was requested. */
  public boolean matches(String endpoint) {
    int start = endpoint.indexOf(' ') + 1;
    String verb = endpoint.substring(0, Math.max(0, start - 1));
    String requested = endpoint.substring(start);
    return requested.startsWith("/")
        ? matches(verb, RequestPaths.normalise(requested, false, new StringBuilder()), 0)
        : matches(verb, requested, 0);
  }

  /** Takes a {@linkplain RequestPaths#normalise normal} path, from a position on. */
  public boolean matches(String verb, CharSequence requested, int from) {
    return (method == null || method.equals(verb))
        && (from < requested.length()
            ? Glob.matches(glob, requested, from)
            : Glob.matches(glob, "/"));
  }

  /** Returns whether it names one path, with no wildcard. */
  public boolean isExact() {
    return glob.indexOf('*') < 0;
  }

  @Override
  public String toString() {
    return method == null ? path : method + " " + path;
  }
}
