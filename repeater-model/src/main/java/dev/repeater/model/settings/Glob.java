package dev.repeater.model.settings;

/** Matches text against wildcards, in time that no pattern can make more than quadratic. */
public final class Glob {
  private Glob() {}

  /** In {@code pattern}, {@code *} is any text without a slash and {@code **} any text. */
  public static boolean matches(String pattern, String text) {
    // Whether the pattern so far matches the text up to each position.
    boolean[] reached = new boolean[text.length() + 1];
    reached[0] = true;
    int at = 0;
    while (at < pattern.length()) {
      char wanted = pattern.charAt(at);
      boolean crossesSlashes = pattern.startsWith("**", at);
      at += crossesSlashes ? 2 : 1;
      if (wanted == '*') {
        for (int i = 1; i < reached.length; i++) {
          reached[i] |= reached[i - 1] && (crossesSlashes || text.charAt(i - 1) != '/');
        }
      } else {
        for (int i = reached.length - 1; i >= 0; i--) {
          reached[i] = i > 0 && reached[i - 1] && text.charAt(i - 1) == wanted;
        }
      }
    }
    return reached[text.length()];
  }
}
