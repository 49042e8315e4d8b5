package dev.repeater.console.page;

/** A text in three parts, of which the middle is what another text does not share. */
public record Contrast(String before, String changed, String after) {
  /** In a shorter value the eye finds the change by itself. */
  private static final int SHORTEST = 40;

  /** More would push the change out of sight. */
  private static final int LONGEST_LEAD = 120;

  public static Contrast of(String text, String other) {
    int shared = Math.min(text.length(), other.length());
    int start = 0;
    while (start < shared && text.charAt(start) == other.charAt(start)) {
      start++;
    }
    int tail = 0;
    while (tail < shared - start
        && text.charAt(text.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
      tail++;
    }
    if (shared < SHORTEST || start + tail < shared / 2) {
      return new Contrast(text, "", "");
    }
    int end = text.length() - tail;
    start -= start > 0 && Character.isHighSurrogate(text.charAt(start - 1)) ? 1 : 0;
    end += tail > 0 && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
    String lead = text.substring(0, start);
    if (lead.codePointCount(0, start) > LONGEST_LEAD) {
      lead = "…" + lead.substring(lead.offsetByCodePoints(start, -LONGEST_LEAD));
    }
    return new Contrast(lead, text.substring(start, end), text.substring(end));
  }
}
