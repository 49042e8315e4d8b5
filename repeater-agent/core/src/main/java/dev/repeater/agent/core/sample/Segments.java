package dev.repeater.agent.core.sample;

/** Reads a segment of a path in place. */
final class Segments {
  private Segments() {}

  /** Equals the hash code of the segment as a string. */
  static int hash(CharSequence path, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + path.charAt(i);
    }
    return hash;
  }

  static boolean is(String word, CharSequence path, int start, int end) {
    if (word.length() != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (word.charAt(i - start) != path.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Tells a number, a date, a hash or an address from a word that a programmer chose. */
  static boolean looksLikeValue(CharSequence path, int start, int end) {
    int digits = 0;
    int hexLetters = 0;
    int capitals = 0;
    int otherLetters = 0;
    for (int i = start; i < end; i++) {
      char c = path.charAt(i);
      int lower = c | 0x20;
      if (c >= '0' && c <= '9') {
        digits++;
      } else if (lower >= 'a' && lower <= 'z') {
        capitals += c == lower ? 0 : 1;
        hexLetters += lower <= 'f' ? 1 : 0;
        otherLetters += lower <= 'f' ? 0 : 1;
      } else if (c != '-' && c != '_' && c != '.' && c != '$') {
        return true;
      }
    }
    int length = end - start;
    return digits >= 3
        || (digits > 0 && hexLetters + otherLetters == 0)
        || (length >= 8 && otherLetters == 0 && (digits > 0 || hexLetters >= 12))
        || (length >= 16 && capitals * 4 > length && capitals < hexLetters + otherLetters)
        || (length >= 20 && digits >= 2)
        || length > 48;
  }
}
