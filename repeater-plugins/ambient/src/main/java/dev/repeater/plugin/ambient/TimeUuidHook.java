package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.time.Instant;
import java.util.UUID;

/**
 * The constructor of {@link UUID}, as generators of time-based ones use it. They keep a counter and
 * a node between calls, so replaying their clock is not enough.
 *
 * <p>Parsers use the same constructor, and replacing their result would hide a change. So a UUID
 * counts as generated only if the task has just read the clock and the UUID is no older than that
 * reading, which one that came in as data is.
 */
final class TimeUuidHook implements Hook {
  private static final String SOURCE = "time-uuid";
  private static final long MILLIS_FROM_1582_TO_1970 = 12_219_292_800_000L;
  private static final long TICKS_PER_MILLI = 10_000;

  /** How far a generator may run ahead of the clock, as it does when the clock is set back. */
  private static final long LONGEST_LEAD_MILLIS = 60_000;

  @Override
  public void after(Invocation call) {
    UUID real = (UUID) call.result();
    long made = real == null ? -1 : epochMillis(real);
    if (real == null || made < 0) {
      return;
    }
    Draws draws = Draws.of(call.task());
    Instant read = draws.freshTime();
    if (read == null
        || made < read.toEpochMilli()
        || made > System.currentTimeMillis() + LONGEST_LEAD_MILLIS
        || (draws.replaying() && !draws.recorded(SOURCE, call.callSite()))) {
      return;
    }
    draws.spendTime();
    long upper = upperHalf(real.version(), read.toEpochMilli());
    RandomUuidHook.draw(call, SOURCE, real, random -> RandomUuidHook.with(upper, random));
  }

  /** Returns the time in a UUID, or -1 if it holds none. */
  private static long epochMillis(UUID uuid) {
    long upper = uuid.getMostSignificantBits();
    switch (uuid.variant() == 2 ? uuid.version() : 0) {
      case 1:
        return uuid.timestamp() / TICKS_PER_MILLI - MILLIS_FROM_1582_TO_1970;
      case 6:
        long ticks = ((upper >>> 16) << 12) | (upper & 0xFFF);
        return ticks / TICKS_PER_MILLI - MILLIS_FROM_1582_TO_1970;
      case 7:
        return upper >>> 16;
      default:
        return -1;
    }
  }

  private static long upperHalf(int version, long epochMillis) {
    long ticks = (epochMillis + MILLIS_FROM_1582_TO_1970) * TICKS_PER_MILLI;
    switch (version) {
      case 1:
        return (ticks << 32) | ((ticks >>> 16) & 0xFFFF0000L) | 0x1000 | (ticks >>> 48);
      case 6:
        return ((ticks >>> 12) << 16) | 0x6000 | (ticks & 0xFFF);
      default:
        return (epochMillis << 16) | 0x7000;
    }
  }
}
