package dev.repeater.e2e.dice;

import java.util.Arrays;

/** A generator of ids that, like any snowflake, refuses a clock that goes back. */
public final class Flakes {
  private static final Flakes GENERATOR = new Flakes();

  private long lastMillis;
  private long count;

  private Flakes() {}

  private synchronized long nextId() {
    long millis = System.currentTimeMillis();
    if (millis < lastMillis) {
      throw new IllegalStateException("the clock went back");
    }
    lastMillis = millis;
    return (millis << 12) + count++;
  }

  private static int getNextId() {
    return Integer.getInteger("change", 0);
  }

  public static Object ids(String unused) {
    return Arrays.asList(GENERATOR.nextId(), GENERATOR.nextId());
  }

  public static Object getter(String unused) {
    return getNextId();
  }
}
