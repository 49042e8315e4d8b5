package dev.repeater.payload;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds values behind a confidential name inside text: in a URL, JSON that is held in a string,
 * XML, a file of settings, an unparsed multipart body or a message.
 */
final class Assignments {
  private static final Pattern NAME =
      Pattern.compile("(?<![\\w-])([A-Za-z][\\w-]{0,63}+)(?:\\\\?[\"'])?+( ?[:=] ?+)");
  private static final Pattern ELEMENT =
      Pattern.compile(
          "<(?:\\w{1,32}+:)?+([\\w.-]{1,64}+)[^<>]{0,300}+(?<!/)>(?:<!\\[CDATA\\[)?+([^<]++)");
  private static final Pattern PART =
      Pattern.compile("; name=\"([^\"]{1,64}+)\"(?:\r\n[^\r]{1,200}+){0,3}\r\n\r\n([^\r]++)");

  /** A line of a properties, YAML, INI or environment file, whose value may hold any character. */
  private static final Pattern SETTING =
      Pattern.compile(
          "(?m)^[ \\t-]*+(?:export )?+(?:[\\w-]{1,64}+\\.(?=[\\w-]{1,64}+\\.)){0,16}+"
              + "((?:[\\w-]{1,64}+\\.)?+([\\w-]{1,64}+))(?<!Exception|Error)[ \\t]*+[:=][ \\t]*+"
              + "(?!\\?|(?:null|true|false|[{\\[|>])[,;]?$)([^\\r\\n]++)");

  private Assignments() {}

  static void find(String text, Shapes.Found found) {
    if (text.indexOf('<') >= 0) {
      findEnclosed(ELEMENT.matcher(text), found);
    }
    if (text.contains("; name=\"")) {
      findEnclosed(PART.matcher(text), found);
    }
    if (text.indexOf('=') >= 0 || text.indexOf(':') >= 0) {
      findAssigned(text, found);
      if (text.indexOf('\n') >= 0) {
        findSettings(SETTING.matcher(text), found);
      }
    }
  }

  /** Of a dotted name the last part counts, or the last two if they name a secret, as api.key. */
  private static void findSettings(Matcher line, Shapes.Found found) {
    while (line.find()) {
      if (Sensitivity.of(line.group(2)).hidden()
          || Sensitivity.of(line.group(1)) == Sensitivity.SECRET) {
        found.at(line.start(3), line.end(3));
      }
    }
  }

  private static void findEnclosed(Matcher named, Shapes.Found found) {
    while (named.find()) {
      if (Sensitivity.of(named.group(1)).hidden() && !named.group(2).isBlank()) {
        found.at(named.start(2), named.end(2));
      }
    }
  }

  private static void findAssigned(String text, Shapes.Found found) {
    Matcher name = NAME.matcher(text);
    int from = 0;
    while (name.find(from)) {
      from = name.end();
      if (from == text.length() || !Sensitivity.of(name.group(1)).hidden()) {
        continue;
      }
      int start = from + (text.startsWith("\\\"", from) ? 1 : 0);
      char first = text.charAt(start);
      if (first == '"' || first == '\'') {
        boolean escaped = start > from;
        start++;
        from = escaped ? until(text, start, "\\") : closing(text, start, first);
      } else if (isValue(text, start, name.group(2))) {
        from = until(text, start, " \t\r\n&,;\"'<>)]}");
      }
      if (from > start && !text.substring(start, from).isBlank()) {
        found.at(start, from);
      }
    }
  }

  /** In "Invalid email: must not be blank" and "email=?", what follows the name is no value. */
  private static boolean isValue(String text, int start, String sign) {
    if ("?{[".indexOf(text.charAt(start)) >= 0
        || text.startsWith("null", start)
        || text.startsWith("true", start)
        || text.startsWith("false", start)) {
      return false;
    }
    if (!sign.endsWith(": ")) {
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
