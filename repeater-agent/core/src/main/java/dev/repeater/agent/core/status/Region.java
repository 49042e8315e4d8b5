package dev.repeater.agent.core.status;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.Locale;

/** The JVM's defaults that change how the same code writes the same times, numbers and text. */
public final class Region {
  private Region() {}

  /** Looks anew each time, since an application may set them after the agent has started. */
  public static String current() {
    // Normalised, so that UTC, GMT and Etc/UTC are one zone.
    String zone = ZoneId.systemDefault().normalized().getId();
    return "time zone "
        + (zone.equals("Z") ? "UTC" : zone)
        + ", locale "
        + Locale.getDefault()
        + " and charset "
        + Charset.defaultCharset();
  }
}
