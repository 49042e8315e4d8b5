package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Session;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** Reads a request's trace from W3C or B3 headers. Anything but ids in hex is ignored. */
final class Traces {
  private static final Pattern W3C =
      Pattern.compile("[0-9a-f]{2}-([0-9a-f]{32})-([0-9a-f]{16})-.*");
  private static final Pattern B3 =
      Pattern.compile("([0-9a-f]{32}|[0-9a-f]{16})(?:-([0-9a-f]{16}))?(?:-.*)?");

  private Traces() {}

  static boolean isHeader(String name) {
    return name.equals("traceparent") || name.equals("b3") || name.equals("x-b3-traceid");
  }

  static void note(HttpServletRequest request, Session session) {
    if (!note(W3C, request.getHeader("traceparent"), session)
        && !note(B3, request.getHeader("b3"), session)) {
      note(B3, request.getHeader("x-b3-traceid") + '-' + request.getHeader("x-b3-spanid"), session);
    }
  }

  private static boolean note(Pattern form, @Nullable String header, Session session) {
    Matcher ids = form.matcher(header == null ? "" : header);
    boolean found = ids.matches();
    if (found) {
      session.trace(ids.group(1), ids.group(2));
    }
    return found;
  }
}
