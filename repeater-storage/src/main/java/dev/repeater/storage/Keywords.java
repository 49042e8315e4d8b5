package dev.repeater.storage;

/**
 * The limit on text that a store indexes whole, which keeps one long value from failing a batch.
 */
public final class Keywords {
  public static final int MAX_CHARS = 1000;

  private Keywords() {}

  public static String clip(String text) {
    if (text.length() <= MAX_CHARS) {
      return text;
    }
    boolean splitsPair = Character.isHighSurrogate(text.charAt(MAX_CHARS - 1));
    return text.substring(0, splitsPair ? MAX_CHARS - 1 : MAX_CHARS);
  }
}
