package dev.repeater.console.text;

import java.util.regex.Pattern;

/** Keeps text from starting a new line of the log or steering a terminal. */
public final class Lines {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

  private Lines() {}

  public static String plain(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
