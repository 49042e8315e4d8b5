package dev.repeater.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Text with its URL escapes undone, which remembers where each character came from. */
final class Unescaped {
  private final StringBuilder text = new StringBuilder();
  private final int[] origins;

  Unescaped(String escaped) {
    origins = new int[escaped.length() + 1];
    int at = 0;
    while (at < escaped.length()) {
      int lead = Forms.escapeAt(escaped, at);
      origins[text.length()] = at;
      if (lead < 0) {
        char plain = escaped.charAt(at++);
        text.append(plain == '+' ? ' ' : plain);
        continue;
      }
      byte[] bytes = new byte[lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4];
      int length = 0;
      int start = at;
      for (; length < bytes.length && Forms.escapeAt(escaped, at) >= 0; at += 3) {
        bytes[length++] = (byte) Forms.escapeAt(escaped, at);
      }
      String decoded = new String(bytes, 0, length, UTF_8);
      for (int i = 0; i < decoded.length(); i++) {
        origins[text.length()] = start;
        text.append(decoded.charAt(i));
      }
    }
    origins[text.length()] = escaped.length();
  }

  String text() {
    return text.toString();
  }

  /** Returns the position in the escaped text of a position in this one. */
  int origin(int position) {
    return origins[position];
  }
}
