package dev.repeater.agent.core.option;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many calls of each endpoint are recorded. */
public final class Sampling {
  public static final Sampling ALL = new Sampling(0);
  public static final Sampling NONE = new Sampling(Long.MAX_VALUE);

  private final long intervalNanos;

  private Sampling(long intervalNanos) {
    this.intervalNanos = intervalNanos;
  }

  public static Sampling parse(String text) throws OptionException {
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.equals("all")) {
      return ALL;
    }
    if (lower.equals("none")) {
      return NONE;
    }
    Matcher rate = Pattern.compile("([1-9][0-9]{0,5})/(s|min|h)").matcher(lower);
    if (!rate.matches()) {
      throw new OptionException(
          "sample=" + text + " is not understood; use all, none, or a rate such as 30/min.");
    }
    String unit = rate.group(2);
    long seconds = unit.equals("s") ? 1 : unit.equals("min") ? 60 : 3600;
    return new Sampling(TimeUnit.SECONDS.toNanos(seconds) / Long.parseLong(rate.group(1)));
  }

  public boolean isAll() {
    return intervalNanos == 0;
  }

  public boolean isNone() {
    return intervalNanos == Long.MAX_VALUE;
  }

  /** Returns the average time between two recordings of one endpoint. */
  public long intervalNanos() {
    return intervalNanos;
  }
}
