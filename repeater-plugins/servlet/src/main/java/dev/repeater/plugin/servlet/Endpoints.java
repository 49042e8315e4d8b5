package dev.repeater.plugin.servlet;

/**
 * Names a request for sampling, with {@code {id}} for each segment that looks like a value. It
 * serves one thread, and allocates nothing for a name that it gave lately.
 */
final class Endpoints {
  private static final int LONGEST = 200;

  private final StringBuilder name = new StringBuilder(64);
  private final String[] recent = new String[64];

  String name(String method, String path) {
    name.setLength(0);
    name.append(method).append(' ');
    int start = 0;
    while (start < path.length() && name.length() < LONGEST) {
      int slash = path.indexOf('/', start);
      int end = slash < 0 ? path.length() : slash;
      appendSegment(path, start, end);
      if (slash >= 0) {
        name.append('/');
      }
      start = end + 1;
    }
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = 31 * hash + name.charAt(i);
    }
    int slot = (hash ^ (hash >>> 16)) & (recent.length - 1);
    if (recent[slot] == null || !recent[slot].contentEquals(name)) {
      recent[slot] = name.toString();
    }
    return recent[slot];
  }

  /** Leaves out what follows a semicolon, such as a session id. */
  private void appendSegment(String path, int start, int limit) {
    int digits = 0;
    int hexLetters = 0;
    int capitals = 0;
    int otherLetters = 0;
    boolean value = false;
    int end = start;
    for (; end < limit && path.charAt(end) != ';'; end++) {
      char c = path.charAt(end);
      int lower = c | 0x20;
      if (c >= '0' && c <= '9') {
        digits++;
      } else if (lower >= 'a' && lower <= 'z') {
        capitals += c == lower ? 0 : 1;
        hexLetters += lower <= 'f' ? 1 : 0;
        otherLetters += lower <= 'f' ? 0 : 1;
      } else {
        value |= c != '-' && c != '_' && c != '.' && c != '*' && c != '$';
      }
    }
    int length = end - start;
    value |=
        digits >= 3
            || (digits > 0 && hexLetters + otherLetters == 0)
            || (length >= 8 && otherLetters == 0 && (digits > 0 || hexLetters >= 12))
            || (length >= 16 && capitals * 4 > length && capitals < hexLetters + otherLetters)
            || (length >= 20 && digits >= 2)
            || length > 48;
    if (value) {
      name.append("{id}");
    } else {
      name.append(path, start, end);
    }
  }
}
