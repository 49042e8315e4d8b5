package dev.repeater.payload;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds values behind a confidential name inside text: in a URL, JSON that is held in a string,
 * XML, an unparsed multipart body or a message.
 */
final class Assignments {
  private static final Pattern NAME =
      Pattern.compile(
          "(?<![\\w-])(?:name=\"(?<part>[^\"]{1,64}+)\"(?:\r\n[^\r]{1,200}+){0,3}\r\n\r\n"
              + "|(?<name>[A-Za-z][\\w-]{0,63}+)(?:\\\\?[\"'])?+(?<sign>>| ?[:=] ?+))");

  private Assignments() {}

  static void find(String text, Shapes.Found found) {
    if (text.indexOf('=') < 0 && text.indexOf(':') < 0 && text.indexOf('>') < 0) {
      return;
    }
    Matcher name = NAME.matcher(text);
    int from = 0;
    while (name.find(from)) {
      from = name.end();
      String part = name.group("part");
      if (from == text.length()
          || !Sensitivity.of(part == null ? name.group("name") : part).hidden()) {
        continue;
      }
      int start = from + (text.startsWith("\\\"", from) ? 1 : 0);
      char first = text.charAt(start);
      if (part != null) {
        from = until(text, start, "\r");
      } else if (name.group("sign").equals(">")) {
        boolean opening = name.start() > 0 && "<:".indexOf(text.charAt(name.start() - 1)) >= 0;
        from = opening ? until(text, start, "<") : start;
      } else if (first == '"' || first == '\'') {
        from = start > from ? until(text, ++start, "\\") : closing(text, ++start, first);
      } else if (isValue(text, name.start(), start, name.group("sign"))) {
        from = until(text, start, " \t\r\n&,;\"'<>)]}");
      }
      if (from > start && !text.substring(start, from).isBlank()) {
        found.at(start, from);
      }
    }
  }

  /** In "Invalid email: must not be blank" and "email=?", what follows the name is no value. */
  private static boolean isValue(String text, int nameStart, int start, String sign) {
    if ("?{[".indexOf(text.charAt(start)) >= 0
        || text.startsWith("null", start)
        || text.startsWith("true", start)
        || text.startsWith("false", start)) {
      return false;
    }
    if (!sign.endsWith(": ") || text.charAt(nameStart) == '"') {
      return true;
    }
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return !text.startsWith(" ", end);
  }

  private static int closing(String text, int from, char quote) {
    int at = from;
    while (at < text.length() && text.charAt(at) != quote) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at, text.length());
  }

  private static int until(String text, int from, String stops) {
    int at = from;
    while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return at;
  }
}
