package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.value.StreamCopy;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What the getters of columns and of OUT parameters have in common. */
final class Getters {
  private Getters() {}

  /** Returns whether this is what a getter of a primitive type gives for SQL's null. */
  static boolean mayBeNull(@Nullable Object result) {
    return result instanceof Number
        ? !(result instanceof BigDecimal) && ((Number) result).doubleValue() == 0
        : result instanceof Boolean && !(Boolean) result;
  }

  static boolean isUntyped(Invocation getter) {
    return getter.argumentCount() == 1 && getter.method().equals("getObject");
  }

  /** Returns the value to record. A stream is copied as the application reads it. */
  static @Nullable Object valueOf(Invocation getter, @Nullable Object result) {
    if (result == null || !StreamCopy.isStream(result)) {
      return result;
    }
    StreamCopy copy = StreamCopy.of(getter.task().session(), result, StreamCopy.UNKNOWN_LENGTH);
    if (getter.argumentCount() == 1) {
      getter.returns(copy.tee(result));
    } else {
      Object wanted = getter.argument(1);
      Object tee = copy.tee(result);
      // One asked for by a class of its own is left uncopied, and counts as unread.
      if (!(wanted instanceof Class) || ((Class<?>) wanted).isInstance(tee)) {
        getter.returns(tee);
      }
    }
    return copy;
  }
}
