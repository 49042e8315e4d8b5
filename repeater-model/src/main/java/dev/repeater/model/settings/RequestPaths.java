package dev.repeater.model.settings;

/** Brings the many spellings of a path down to one, without allocating. */
public final class RequestPaths {
  private RequestPaths() {}

  /** Returns the position of the next slash, or the length. */
  public static int segmentEnd(CharSequence path, int start) {
    int end = start;
    while (end < path.length() && path.charAt(end) != '/') {
      end++;
    }
    return end;
  }

  /** Returns whether {@link #normalise} is sure to leave the path as it is. */
  public static boolean isPlain(String path) {
    char previous = 0;
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      if (c == '%' || c == ';' || c == '\\' || (previous == '/' && (c == '/' || c == '.'))) {
        return false;
      }
      previous = c;
    }
    return path.startsWith("/") && (previous != '/' || path.length() == 1);
  }

  /**
   * Decodes a path, and takes out its parameters ({@code ;x}), its empty segments and a slash at
   * its end.
   *
   * @param resolve whether to read it as a container does, to which {@code ..} climbs and an
   *     encoded slash may be a slash, or as a router does, to which both are part of a value
   * @return {@code out}, which holds nothing else
   */
  public static StringBuilder normalise(String path, boolean resolve, StringBuilder out) {
    out.setLength(0);
    out.append('/');
    int segment = 1;
    int at = 0;
    while (at <= path.length()) {
      int c = at < path.length() ? path.charAt(at) : '/';
      if (c == ';') {
        at = segmentEnd(path, at);
        continue;
      }
      int encoded = encodedByte(path, at);
      if (encoded >= 0x80) {
        at = appendUtf8(path, at, encoded, out);
        continue;
      }
      boolean decodes = encoded >= 0 && (resolve || encoded != '/');
      c = decodes ? encoded : c;
      at += decodes ? 3 : 1;
      if (c == '/' || (resolve && c == '\\')) {
        endSegment(out, segment, resolve);
        segment = out.length();
      } else {
        out.append((char) c);
      }
    }
    out.setLength(Math.max(1, out.length() - 1));
    return out;
  }

  /** Leaves {@code out} ending in one slash. */
  private static void endSegment(StringBuilder out, int start, boolean resolve) {
    int length = out.length() - start;
    boolean dots =
        (length == 1 || length == 2)
            && out.charAt(start) == '.'
            && out.charAt(out.length() - 1) == '.';
    if (resolve && dots) {
      out.setLength(length == 1 || start == 1 ? start : out.lastIndexOf("/", start - 2) + 1);
    } else if (length > 0) {
      out.append('/');
    }
  }

  /** Returns the position after the character. A byte that begins none is read as Latin-1. */
  private static int appendUtf8(String path, int at, int first, StringBuilder out) {
    int following = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC0 ? 1 : 0;
    int point = first & (0x3F >> following);
    boolean valid = following > 0;
    for (int i = 1; valid && i <= following; i++) {
      int next = encodedByte(path, at + 3 * i);
      valid = next >= 0x80 && next < 0xC0;
      point = (point << 6) | (next & 0x3F);
    }
    if (!valid || point < 0x80 || point > Character.MAX_CODE_POINT) {
      out.append((char) first);
      return at + 3;
    }
    out.appendCodePoint(point);
    return at + 3 * (following + 1);
  }

  private static int encodedByte(String path, int at) {
    if (at + 2 >= path.length() || path.charAt(at) != '%') {
      return -1;
    }
    int high = Character.digit(path.charAt(at + 1), 16);
    int low = Character.digit(path.charAt(at + 2), 16);
    return high < 0 || low < 0 ? -1 : 16 * high + low;
  }
}
