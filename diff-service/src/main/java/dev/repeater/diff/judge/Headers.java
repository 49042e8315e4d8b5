package dev.repeater.diff.judge;

import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes out of a response's headers what differs between two runs of the same code. */
final class Headers {
  private static final Set<String> IGNORED =
      Set.of(
          "connection",
          "content-encoding",
          "content-length",
          "date",
          "keep-alive",
          "server",
          "transfer-encoding",
          "server-timing",
          "x-response-time",
          "traceparent",
          "traceresponse",
          "tracestate",
          "b3",
          "x-b3-traceid",
          "x-b3-spanid");

  /** These describe one resource. A filter or the framework sets most others for every endpoint. */
  private static final Set<Object> PARTICULAR =
      Set.of(
          "location", "content-location", "content-disposition", "etag", "last-modified", "link");

  private static final Pattern SESSION_ID =
      Pattern.compile("(?i)(\\bjsessionid(?:sso)?=)[^;?#&\\s]++");
  private static final Pattern EXPIRES = Pattern.compile("(?i); ?expires=[^;]*+");
  private static final Pattern FILE_TIME = Pattern.compile("^(W/\"\\d++-)\\d{12,13}+");
  private static final Pattern COMMA = Pattern.compile(",");

  private Headers() {}

  static Value comparable(Value headers, Payload response, Recording recording) {
    if (headers.kind() != Value.Kind.OBJECT) {
      return headers.isNull() ? Value.object() : headers;
    }
    Map<String, Value> kept = new LinkedHashMap<>(headers.fields());
    kept.keySet().removeAll(IGNORED);
    if (recording.calls().isEmpty()) {
      // With no data behind the response, this is the time at which a file was built or copied.
      kept.computeIfPresent("last-modified", (name, time) -> Value.of("(a file's time)"));
      kept.computeIfPresent(
          "etag", (name, tag) -> Value.of(FILE_TIME.matcher(tag.toString()).replaceFirst("$1")));
    }
    kept.computeIfPresent("etag", (name, tag) -> withoutDigest(tag, response.tree().get("body")));
    kept.computeIfPresent("set-cookie", (name, value) -> cookies(value));
    kept.computeIfPresent("location", (name, value) -> Value.of(withoutSession(value.toString())));
    kept.computeIfPresent("allow", (name, value) -> sorted(value));
    kept.computeIfPresent("vary", (name, value) -> sorted(value));
    kept.remove("vary", Value.of(""));
    return Value.object(kept);
  }

  /** Returns whether a path leads to a header whose change is one cause on all endpoints. */
  static boolean isShared(List<Object> path) {
    return path.size() > 1 && path.get(0).equals("headers") && !PARTICULAR.contains(path.get(1));
  }

  /**
   * A digest of the bytes would count what the bodies' comparison does not: the order of fields.
   */
  private static Value withoutDigest(Value tag, Value body) {
    if (body.kind() != Value.Kind.BYTES) {
      return tag;
    }
    try {
      String digest =
          HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(body.bytes()));
      return Value.of(tag.toString().replace(digest, "(the body's MD5)"));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Value cookies(Value header) {
    List<Value> cookies = values(header).stream().map(c -> cookie(c.toString())).toList();
    return cookies.size() == 1 ? cookies.get(0) : Value.list(cookies);
  }

  /** The container works Expires out of Max-Age and its own clock. */
  private static Value cookie(String cookie) {
    boolean derived = cookie.toLowerCase(Locale.ROOT).contains("max-age=");
    return Value.of(withoutSession(derived ? EXPIRES.matcher(cookie).replaceAll("") : cookie));
  }

  private static String withoutSession(String text) {
    return SESSION_ID.matcher(text).replaceAll("$1");
  }

  /** These are sets, and a container that compresses adds Accept-Encoding to one of them. */
  private static Value sorted(Value header) {
    List<String> members =
        values(header).stream()
            .flatMap(value -> COMMA.splitAsStream(value.toString()))
            .map(member -> member.strip().toLowerCase(Locale.ROOT))
            .filter(member -> !member.equals("accept-encoding"))
            .distinct()
            .sorted()
            .toList();
    return Value.of(String.join(", ", members));
  }

  private static List<Value> values(Value header) {
    return header.kind() == Value.Kind.LIST ? header.items() : List.of(header);
  }
}
