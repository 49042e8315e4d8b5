package dev.repeater.model.settings;

/**
 * The requests that are left out unless a user asks for them. Paths are those within the
 * application, after its context path. Nothing here allocates.
 */
public final class DefaultExcludes {
  /** What may stand before a check's name. Any other word makes it the health of something. */
  private static final String[] FOLDERS = {
    "api", "internal", "management", "manage", "admin", "q", "-", "_", "_ah"
  };

  private static final String[] CHECKS = {
    "health",
    "healthz",
    "healthy",
    "healthcheck",
    "health-check",
    "health_check",
    "_health",
    "livez",
    "readyz",
    "liveness",
    "readiness"
  };

  private static final String[] PROBES = {
    "live", "ready", "started", "liveness", "readiness", "startup", "check"
  };

  private static final String[] ACTUATOR = {"actuator"};

  /** Not json, xml, csv, pdf, txt or html, which applications compute as often as they store. */
  private static final String[] EXTENSIONS = {
    "css", "js", "mjs", "map", "ico", "png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "woff",
    "woff2", "ttf", "otf", "eot"
  };

  private DefaultExcludes() {}

  /** Takes {@code /healthz}, {@code /api/v1/health/ready} and reads of Spring Boot's actuator. */
  public static boolean isHealthCheck(String method, CharSequence path) {
    return isHealthCheck(method, path, 0);
  }

  /** Reads the path from the slash at {@code from}. */
  public static boolean isHealthCheck(String method, CharSequence path, int from) {
    if (!reads(method)) {
      return false;
    }
    boolean named = false;
    int start = from + 1;
    while (start < path.length()) {
      int end = RequestPaths.segmentEnd(path, start);
      if (named) {
        return isOneOf(PROBES, path, start, end) && end + 1 >= path.length();
      }
      if (isOneOf(ACTUATOR, path, start, end)) {
        return !climbs(path, end);
      }
      named = isOneOf(CHECKS, path, start, end);
      if (!named && !isOneOf(FOLDERS, path, start, end) && !isVersion(path, start, end)) {
        return false;
      }
      start = end + 1;
    }
    return named;
  }

  /** Goes by the extension alone, so it is for requests that no route of the application took. */
  public static boolean looksLikeStaticFile(String method, CharSequence path) {
    int start = path.length();
    while (start > 0 && path.charAt(start - 1) != '.' && path.charAt(start - 1) != '/') {
      start--;
    }
    return reads(method)
        && start > 0
        && path.charAt(start - 1) == '.'
        && isOneOf(EXTENSIONS, path, start, path.length());
  }

  private static boolean reads(String method) {
    return method.equals("GET") || method.equals("HEAD");
  }

  /** A path as it was sent may leave the folder again, with its dots spelled in any way. */
  private static boolean climbs(CharSequence path, int from) {
    for (int i = from; i < path.length(); i++) {
      if (path.charAt(i) == '%' || (path.charAt(i) == '.' && path.charAt(i - 1) == '.')) {
        return true;
      }
    }
    return false;
  }

  private static boolean isVersion(CharSequence path, int start, int end) {
    return end - start == 2
        && path.charAt(start) == 'v'
        && Character.isDigit(path.charAt(start + 1));
  }

  private static boolean isOneOf(String[] words, CharSequence path, int start, int end) {
    for (String word : words) {
      int same = 0;
      if (word.length() == end - start) {
        while (same < word.length()
            && word.charAt(same) == Character.toLowerCase(path.charAt(start + same))) {
          same++;
        }
      }
      if (same == word.length()) {
        return true;
      }
    }
    return false;
  }
}
