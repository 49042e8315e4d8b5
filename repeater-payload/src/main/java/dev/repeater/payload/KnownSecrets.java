package dev.repeater.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that were masked somewhere in a recording, to be recognised anywhere else in it. */
final class KnownSecrets {
  private static final int SHORTEST_WHOLE = 3;
  private static final int SHORTEST_WORD = 4;
  private static final int SHORTEST_INSIDE_WORD = 8;

  /** Longer values are searched for in pieces of this length, which keeps a search linear. */
  private static final int PIECE = 64;

  private static final Set<String> COMMON = Set.of("true", "false", "null", "none", "unknown");
  private static final Pattern SCHEME = Pattern.compile("(?i)(basic|bearer|token) (\\S++)");
  private static final Pattern COOKIE = Pattern.compile("(?:^|; ?)([^=; ]++)=\"?+([^;\"]{8,}+)");
  private static final Set<String> COOKIE_ATTRIBUTES =
      Set.of("path", "domain", "expires", "max-age");
  private static final Pattern SPACED_NUMBER = Pattern.compile("[+\\d ().-]{8,30}");

  private final Set<String> whole = new HashSet<>();
  private final NavigableSet<String> pieces = new TreeSet<>();
  private final BitSet beginnings = new BitSet();

  /** Adds a value, the credentials that it wraps, and the other ways that it may be spelled. */
  void add(String value) {
    if (!addExactly(value)) {
      return;
    }
    addExactly(value.strip());
    addExactly(value.replace("'", "''"));
    addExactly(value.replace("\\", "\\\\").replace("\"", "\\\""));
    if (SPACED_NUMBER.matcher(value).matches()) {
      addExactly(Shapes.digits(value));
    }
    Matcher scheme = SCHEME.matcher(value);
    if (scheme.matches()) {
      addExactly(scheme.group(2));
      if (scheme.group(1).equalsIgnoreCase("basic")) {
        addPassword(scheme.group(2));
      }
    }
    Matcher cookie = COOKIE.matcher(value);
    while (cookie.find()) {
      if (!COOKIE_ATTRIBUTES.contains(cookie.group(1).toLowerCase(Locale.ROOT))) {
        addExactly(cookie.group(2));
      }
    }
  }

  boolean contains(String value) {
    return whole.contains(value);
  }

  void find(String text, Shapes.Found found) {
    if (whole.contains(text)) {
      found.at(0, text.length());
      return;
    }
    for (int at = 0; !pieces.isEmpty() && at + SHORTEST_WORD <= text.length(); at++) {
      if (beginnings.get(beginning(text, at))) {
        int end = at + longestAt(text, at);
        if (end - at >= SHORTEST_INSIDE_WORD
            || (end > at && !joinsWord(text, at - 1) && !joinsWord(text, end))) {
          found.at(at, end);
        }
      }
    }
  }

  private void addPassword(String basic) {
    try {
      String pair = new String(Base64.getDecoder().decode(basic), UTF_8);
      addExactly(pair.substring(pair.indexOf(':') + 1));
    } catch (IllegalArgumentException notBase64) {
      // There is no password in it to follow; the text itself is already known.
    }
  }

  private boolean addExactly(String value) {
    int length = value.length();
    if (length < SHORTEST_WHOLE
        || COMMON.contains(value.toLowerCase(Locale.ROOT))
        || !whole.add(value)) {
      return false;
    }
    for (int at = 0; length >= SHORTEST_WORD && at < length; at += PIECE) {
      int end = Math.min(length, at + PIECE);
      String piece = value.substring(Math.max(0, end - PIECE), end);
      pieces.add(piece);
      beginnings.set(beginning(piece, 0));
    }
    return true;
  }

  private int longestAt(String text, int at) {
    String rest = text.substring(at, Math.min(text.length(), at + PIECE));
    for (String below = pieces.floor(rest); below != null; below = pieces.floor(rest)) {
      if (rest.startsWith(below)) {
        return below.length();
      }
      int shared = 0;
      while (rest.charAt(shared) == below.charAt(shared)) {
        shared++;
      }
      rest = rest.substring(0, shared);
    }
    return 0;
  }

  private static int beginning(String text, int at) {
    int hash = 0;
    for (int i = at; i < at + SHORTEST_WORD; i++) {
      hash = hash * 31 + text.charAt(i);
    }
    return hash & 0x3FFF;
  }

  private static boolean joinsWord(String text, int at) {
    return at >= 0
        && at < text.length()
        && text.charAt(at) < 0x80
        && Character.isLetterOrDigit(text.charAt(at));
  }
}
