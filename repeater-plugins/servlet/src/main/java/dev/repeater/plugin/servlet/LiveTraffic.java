package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.repeater.agent.api.Guard;
import dev.repeater.model.settings.DefaultExcludes;
import java.io.IOException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/** Turns away the requests that reach a replaying JVM and are no part of a run. */
final class LiveTraffic {
  private static final String WHY =
      "This JVM replays recordings (Repeater's mode=replay) and takes no live traffic.\n";

  private LiveTraffic() {}

  /** Health checks are served, so that whatever runs the JVM keeps it running. */
  static boolean isHealthCheck(HttpServletRequest request) {
    // Decoded and normalised by the container, these are what it routes by.
    String rest = request.getPathInfo();
    String path = request.getServletPath() + (rest == null ? "" : rest);
    return DefaultExcludes.isHealthCheck(request.getMethod(), path)
        || (rest != null && DefaultExcludes.isHealthCheck(request.getMethod(), rest));
  }

  /** It sets a status rather than send an error, which would run the application's error page. */
  static void refuse(Guard guard, HttpServletResponse response) throws IOException {
    guard.withheld("request", "live HTTP traffic");
    response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
    response.setContentType("text/plain");
    response.getOutputStream().write(WHY.getBytes(US_ASCII));
  }
}
