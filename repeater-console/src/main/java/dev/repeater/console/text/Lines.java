package dev.repeater.console.text;

import dev.repeater.payload.Masker;
import dev.repeater.storage.Keywords;
import java.util.regex.Pattern;

/** Keeps text from starting a new line of the log or steering a terminal. */
public final class Lines {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

  private Lines() {}

  /** Makes what an agent or a host says fit to be stored in the clear and shown. */
  public static String untrusted(String text) {
    // Masked before the last cut, which could leave half of a secret that has no shape any more.
    return Keywords.clip(
        Masker.byShape()
            .mask(plain(text.substring(0, Math.min(text.length(), 2 * Keywords.MAX_CHARS)))));
  }

  public static String plain(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
