package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.lang.reflect.Method;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Date;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Every way to read the system's clock, each drawn as an instant, so that code may change from one
 * to another. The real call always runs, and so refuses bad arguments as it would.
 */
final class ClockHook implements Hook {
  private final Map<Class<?>, Method> nowFromClock = new ConcurrentHashMap<>();

  @Override
  @SuppressWarnings("JavaUtilDate") // The application chose it.
  public void after(Invocation call) throws ReflectiveOperationException {
    Object result = call.result();
    if (result instanceof Date) {
      ((Date) result).setTime(millis(call, ((Date) result).getTime()));
    } else if (result instanceof Calendar) {
      Calendar calendar = (Calendar) result;
      calendar.setTimeInMillis(millis(call, calendar.getTimeInMillis()));
    } else if (result != null && call.method().equals("currentTimeMillis")) {
      call.returns(millis(call, (Long) result));
    } else if (result != null) {
      readJavaTime(call);
    }
  }

  private static long millis(Invocation call, long real) {
    return Draws.of(call.task()).time(call.callSite(), Instant.ofEpochMilli(real)).toEpochMilli();
  }

  private void readJavaTime(Invocation call) throws ReflectiveOperationException {
    boolean now = call.method().equals("now");
    Object given = !now ? call.target() : call.argumentCount() == 0 ? null : call.argument(0);
    UnaryOperator<Clock> wrappers =
        given == null || given instanceof ZoneId ? UnaryOperator.identity() : wrappers(given);
    if (wrappers == null) {
      return;
    }
    Instant time = Draws.of(call.task()).time(call.callSite(), Instant.now());
    ZoneId zone =
        given instanceof Clock
            ? ((Clock) given).getZone()
            : given instanceof ZoneId ? (ZoneId) given : ZoneId.systemDefault();
    Clock stopped = wrappers.apply(Clock.fixed(time, zone));
    if (now) {
      call.returns(nowFromClock((Class<?>) call.target()).invoke(null, stopped));
    } else {
      call.returns(call.method().equals("millis") ? (Object) stopped.millis() : stopped.instant());
    }
  }

  private Method nowFromClock(Class<?> type) throws NoSuchMethodException {
    Method method = nowFromClock.get(type);
    if (method == null) {
      method = type.getMethod("now", Clock.class);
      nowFromClock.put(type, method);
    }
    return method;
  }

  /**
   * Returns what a clock does to the system's time, or null if it is not the JDK's view of that. A
   * fixed clock is data, and an application's own clock is hooked where it reads the real one.
   */
  private static @Nullable UnaryOperator<Clock> wrappers(Object clock) {
    String type = clock.getClass().getName();
    if (type.startsWith("java.time.Clock$System")) {
      return UnaryOperator.identity();
    }
    return type.startsWith("java.time.Clock$") ? parseWrappers(clock.toString()) : null;
  }

  /** The JDK's clocks show what they wrap only in text, as {@code OffsetClock[BASE,PT1H]}. */
  private static @Nullable UnaryOperator<Clock> parseWrappers(String text) {
    if (text.startsWith("SystemClock[") || text.equals("SystemInstantSource")) {
      return UnaryOperator.identity();
    }
    boolean offset = text.startsWith("OffsetClock[");
    if (!offset && !text.startsWith("TickClock[") && !text.startsWith("SourceClock[")) {
      return null;
    }
    int comma = text.lastIndexOf(',');
    UnaryOperator<Clock> inner = parseWrappers(text.substring(text.indexOf('[') + 1, comma));
    if (inner == null || text.startsWith("SourceClock[")) {
      return inner;
    }
    Duration step = Duration.parse(text.substring(comma + 1, text.length() - 1));
    return base ->
        offset ? Clock.offset(inner.apply(base), step) : Clock.tick(inner.apply(base), step);
  }
}
