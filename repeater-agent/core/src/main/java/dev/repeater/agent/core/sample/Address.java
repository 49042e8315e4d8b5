package dev.repeater.agent.core.sample;

import dev.repeater.model.settings.DefaultExcludes;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.RequestPaths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method and a path, in each way that an application could read it. It may be set again. */
final class Address {
  private static final int KEPT_CHARACTERS = 1024;

  String method = "";
  String context = "";
  String sent = "";

  /** The path as a router reads it. */
  CharSequence path = "";

  /** Where the context ends in {@link #path}. */
  int inside;

  private CharSequence resolved = "";
  private int insideResolved;
  private @Nullable StringBuilder pathBuffer;
  private @Nullable StringBuilder resolvedBuffer;

  Address set(String method, String context, String sent) {
    this.method = method;
    this.context = context;
    this.sent = sent;
    // The name of a topic or a method is no path, and has one spelling.
    if (method.isEmpty() || RequestPaths.isPlain(sent)) {
      path = sent;
      resolved = sent;
    } else {
      pathBuffer = RequestPaths.normalise(sent, false, reuse(pathBuffer));
      resolvedBuffer = RequestPaths.normalise(sent, true, reuse(resolvedBuffer));
      path = pathBuffer;
      resolved = resolvedBuffer;
    }
    inside = afterContext(path);
    insideResolved = afterContext(resolved);
    return this;
  }

  boolean matches(EndpointPattern pattern) {
    return matches(pattern, path, inside)
        || (resolvedDiffers() && matches(pattern, resolved, insideResolved));
  }

  boolean matchesAny(List<EndpointPattern> patterns) {
    for (int i = 0; i < patterns.size(); i++) {
      if (matches(patterns.get(i))) {
        return true;
      }
    }
    return false;
  }

  boolean isHealthCheck() {
    return DefaultExcludes.isHealthCheck(method, resolved, insideResolved);
  }

  boolean looksLikeStaticFile() {
    return DefaultExcludes.looksLikeStaticFile(method, resolved);
  }

  int hash() {
    return 31 * method.hashCode() + sent.hashCode();
  }

  @SuppressWarnings({"ReferenceEquality", "UndefinedEquals"}) // A plain path is one object.
  private boolean resolvedDiffers() {
    return resolved != path;
  }

  private boolean matches(EndpointPattern pattern, CharSequence spelling, int from) {
    // A HEAD runs the handler of the GET, with all of its sub-calls.
    return matches(pattern, method, spelling, from)
        || (method.equals("HEAD") && matches(pattern, "GET", spelling, from));
  }

  private static boolean matches(
      EndpointPattern pattern, String verb, CharSequence spelling, int from) {
    return pattern.matches(verb, spelling, 0)
        || (from > 0 && pattern.matches(verb, spelling, from));
  }

  /** Counts segments, since the context may be spelled in another way than the path. */
  private int afterContext(CharSequence spelling) {
    int at = 0;
    for (int i = 0; i < context.length() - 1 && at < spelling.length(); i++) {
      if (context.charAt(i) == '/') {
        at = RequestPaths.segmentEnd(spelling, at + 1);
      }
    }
    return at;
  }

  private static StringBuilder reuse(@Nullable StringBuilder buffer) {
    return buffer == null || buffer.capacity() > KEPT_CHARACTERS ? new StringBuilder(128) : buffer;
  }
}
