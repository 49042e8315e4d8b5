package dev.repeater.plugin.jdbc.call;

import dev.repeater.agent.api.Capture;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes what a driver threw, and makes an exception that frameworks translate the same way. */
public final class SqlErrors {
  private static final int MAX_DEPTH = 3;

  private SqlErrors() {}

  /**
   * @param early whether preparing the statement failed, before anything could be bound
   */
  public static void write(Capture call, Throwable thrown, boolean early) {
    if (thrown instanceof SQLException) {
      write(call.error(), (SQLException) thrown, early, MAX_DEPTH);
    } else {
      call.threw(thrown);
    }
  }

  public static boolean isEarly(Value error) {
    return Value.TRUE.equals(error.get("replay").get("early"));
  }

  private static void write(ValueWriter out, SQLException error, boolean early, int depth) {
    Class<?> standard = error.getClass();
    while (!standard.getName().startsWith("java.sql.")) {
      standard = standard.getSuperclass();
    }
    out.beginObject().field("type").text(error.getClass().getName());
    out.field("message").text(error.getMessage());
    out.field("state").text(error.getSQLState()).field("code").number(error.getErrorCode());
    out.field("replay").beginObject().field("standard").text(standard.getName());
    out.field("early").bool(early);
    long[] counts =
        error instanceof BatchUpdateException
            ? ((BatchUpdateException) error).getLargeUpdateCounts()
            : null;
    if (counts != null) {
      out.field("counts").beginList();
      for (long count : counts) {
        out.number(count);
      }
      out.end();
    }
    if (depth > 0 && error.getNextException() != null) {
      write(out.field("next"), error.getNextException(), false, depth - 1);
    }
    if (depth > 0 && error.getCause() instanceof SQLException) {
      write(out.field("cause"), (SQLException) error.getCause(), false, depth - 1);
    }
    out.end().end();
  }

  public static SQLException restore(Value error) {
    Value replay = error.get("replay");
    if (replay.isNull()) {
      throw Unavailable.notRestorable("the " + error.get("type").text() + " that the driver threw");
    }
    SQLException restored = construct(error, replay);
    if (!replay.get("next").isNull()) {
      restored.setNextException(restore(replay.get("next")));
    }
    if (!replay.get("cause").isNull()) {
      restored.initCause(restore(replay.get("cause")));
    }
    return restored;
  }

  private static SQLException construct(Value error, Value replay) {
    String message = text(error.get("message"));
    String state = text(error.get("state"));
    int code = error.get("code").number().intValue();
    String type = error.get("type").text();
    try {
      Class<? extends SQLException> standard = load(replay.get("standard").text());
      Constructor<?> constructor;
      Object[] arguments;
      if (standard == BatchUpdateException.class) {
        constructor = standard.getConstructor(String.class, String.class, int.class, int[].class);
        arguments = new Object[] {message, state, code, counts(replay.get("counts"))};
      } else {
        constructor = standard.getConstructor(String.class, String.class, int.class);
        arguments = new Object[] {message, state, code};
      }
      SQLException plain = (SQLException) constructor.newInstance(arguments);
      return type.equals(standard.getName())
          ? plain
          : driversOwn(type, constructor, arguments, plain);
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw Unavailable.notRestorable("the " + type + " that the driver threw");
    }
  }

  /**
   * Makes the driver's class, which applications catch and print. If the new build has another
   * driver, or the class needs its own constructor, its standard parent stands in.
   */
  private static SQLException driversOwn(
      String name, Constructor<?> parent, Object[] arguments, SQLException plain) {
    try {
      Class<? extends SQLException> type = load(name);
      SQLException own = Instances.create(type, parent, arguments);
      for (Field field : type.getDeclaredFields()) {
        // H2 keeps the message in a field of its own.
        if (field.getName().equals("message") && field.getType() == String.class) {
          field.setAccessible(true);
          field.set(own, plain.getMessage());
        }
      }
      boolean same =
          Objects.equals(own.getMessage(), plain.getMessage())
              && Objects.equals(own.getSQLState(), plain.getSQLState())
              && own.getErrorCode() == plain.getErrorCode();
      return same ? own : plain;
    } catch (ReflectiveOperationException | RuntimeException e) {
      return plain;
    }
  }

  private static Class<? extends SQLException> load(String name) throws ClassNotFoundException {
    ClassLoader loader =
        name.startsWith("java.")
            ? SqlErrors.class.getClassLoader()
            : Thread.currentThread().getContextClassLoader();
    return Class.forName(name, false, loader).asSubclass(SQLException.class);
  }

  private static int @Nullable [] counts(Value counts) {
    return counts.isNull()
        ? null
        : counts.items().stream().mapToInt(count -> count.number().intValue()).toArray();
  }

  private static @Nullable String text(Value value) {
    return value.isNull() ? null : value.text();
  }
}
