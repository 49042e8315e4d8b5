package dev.repeater.model.settings;

/** Matches text against wildcards. It allocates nothing, and no pattern makes it exponential. */
public final class Glob {
  private Glob() {}

  /**
   * In {@code pattern}, {@code *} is any text without a slash and {@code **} any text. As a whole
   * segment, {@code **} may also be no segment at all.
   */
  public static boolean matches(String pattern, CharSequence text) {
    return matches(pattern, text, 0);
  }

  /** Matches the text from a position to its end. */
  static boolean matches(String pattern, CharSequence text, int from) {
    int wanted = 0;
    int at = from;
    // Only the last wildcard of each kind is ever given more text: earlier ones gain nothing by it.
    int afterStar = -1;
    int starEnd = 0;
    int afterStars = -1;
    int starsEnd = 0;
    while (wanted < pattern.length() || at < text.length()) {
      boolean atBoundary = at == text.length() || text.charAt(at) == '/';
      boolean segments = atBoundary && isAnySegments(pattern, wanted);
      if (segments || pattern.startsWith("**", wanted)) {
        wanted += segments ? 3 : 2;
        afterStars = wanted;
        starsEnd = at;
        afterStar = -1;
      } else if (pattern.startsWith("*", wanted)) {
        afterStar = ++wanted;
        starEnd = at;
      } else if (wanted < pattern.length()
          && at < text.length()
          && pattern.charAt(wanted) == text.charAt(at)) {
        wanted++;
        at++;
      } else if (afterStar >= 0 && starEnd < text.length() && text.charAt(starEnd) != '/') {
        wanted = afterStar;
        at = ++starEnd;
      } else {
        // Once a single star has failed, so would any other start in the same segment.
        starsEnd = (afterStar >= 0 ? RequestPaths.segmentEnd(text, starsEnd) : starsEnd) + 1;
        if (afterStars < 0 || starsEnd > text.length()) {
          return false;
        }
        wanted = afterStars;
        at = starsEnd;
        afterStar = -1;
      }
    }
    return true;
  }

  private static boolean isAnySegments(String pattern, int at) {
    return pattern.startsWith("/**", at)
        && (at + 3 == pattern.length() || pattern.charAt(at + 3) == '/');
  }
}
