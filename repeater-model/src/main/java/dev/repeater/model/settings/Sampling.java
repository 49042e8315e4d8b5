package dev.repeater.model.settings;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many calls of an endpoint are recorded: all, none, a rate or a share. */
public final class Sampling {
  public static final Sampling ALL = new Sampling("all", 0, 1);
  public static final Sampling NONE = new Sampling("none", 0, 0);

  private final String text;
  private final long intervalNanos;
  private final double share;

  private Sampling(String text, long intervalNanos, double share) {
    this.text = text;
    this.intervalNanos = intervalNanos;
    this.share = share;
  }

  /** Reads {@code all}, {@code none}, {@code 30/min} or {@code 2.5%}. */
  public static Sampling parse(String text) {
    String plain = text.replace(" ", "").toLowerCase(Locale.ROOT);
    if (plain.equals(ALL.text)) {
      return ALL;
    }
    if (plain.equals(NONE.text)) {
      return NONE;
    }
    Matcher rate = Pattern.compile("([1-9][0-9]{0,5})/(s|min|h)").matcher(plain);
    if (rate.matches()) {
      String unit = rate.group(2);
      long seconds = unit.equals("s") ? 1 : unit.equals("min") ? 60 : 3600;
      long interval = TimeUnit.SECONDS.toNanos(seconds) / Long.parseLong(rate.group(1));
      return new Sampling(plain, interval, 0);
    }
    if (plain.matches("(100|[0-9]{1,2}(\\.[0-9]{1,4})?)%")) {
      return new Sampling(plain, 0, Double.parseDouble(plain.replace("%", "")) / 100);
    }
    throw new SettingException(
        "'"
            + text
            + "' is not a sampling; use all, none, a rate such as 30/min, or a share such as 5%");
  }

  public boolean isAll() {
    return text.equals(ALL.text);
  }

  public boolean isRate() {
    return intervalNanos > 0;
  }

  /** Returns the average time between two recordings of one endpoint, if this is a rate. */
  public long intervalNanos() {
    return intervalNanos;
  }

  /** Returns the part of the calls to record, from 0 to 1, if this is not a rate. */
  public double share() {
    return share;
  }

  @Override
  public String toString() {
    return text;
  }
}
