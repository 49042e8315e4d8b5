package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.model.Problem;
import dev.repeater.model.value.Value;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Records a generator's ids, and hands them back without running it. What it does to get them is
 * its own business. The libraries are reached by reflection, so that one hook fits all versions.
 */
class IdHook implements Hook {
  private static final String SOURCE = "id";

  private final Map<String, Function<String, Object>> parsers = new HashMap<>();

  IdHook() {
    parsers.put(Short.class.getName(), Short::valueOf);
    parsers.put(Integer.class.getName(), Integer::valueOf);
    parsers.put(Long.class.getName(), Long::valueOf);
    parsers.put(BigInteger.class.getName(), BigInteger::new);
    parsers.put(BigDecimal.class.getName(), BigDecimal::new);
    parsers.put(UUID.class.getName(), UUID::fromString);
    parsers.put(String.class.getName(), text -> text);
  }

  /** Returns the name that the ids are kept under, or null if this generator keeps no state. */
  @Nullable String series(Invocation call) throws ReflectiveOperationException {
    return owner(call).getName();
  }

  @Override
  public final boolean before(Invocation call) throws ReflectiveOperationException {
    String series = series(call);
    if (series == null) {
      return false;
    }
    // Also in a replay that has run out of ids: a generator may refuse a clock that goes back.
    call.own();
    Draws draws = Draws.of(call.task());
    if (!draws.replaying()) {
      call.keep(series);
      return true;
    }
    Value id = draws.take(SOURCE, series);
    Function<String, Object> parser = id == null ? null : parsers.get(id.get("class").text());
    if (id != null && parser != null) {
      call.returns(parser.apply(id.get("id").text()));
    }
    return false;
  }

  @Override
  public final void after(Invocation call) {
    Object id = call.result();
    String series = String.valueOf(call.kept());
    if (id == null || !parsers.containsKey(id.getClass().getName())) {
      call.task().session().problem(Problem.Kind.INCOMPLETE, series + " gave no number or text");
      return;
    }
    Value typed = Value.object().with("class", Value.of(id.getClass().getName()));
    call.task().drew(SOURCE, series, typed.with("id", Value.of(id.toString())));
  }

  private static Class<?> owner(Invocation call) {
    Object target = call.target();
    return target instanceof Class ? (Class<?>) target : target.getClass();
  }

  private static Object get(Object target, String getter) throws ReflectiveOperationException {
    return target.getClass().getMethod(getter).invoke(target);
  }

  /** Named after the sequence or the table's row, so that drawing from another one shows. */
  static final class HibernateBlocks extends IdHook {
    @Override
    @Nullable String series(Invocation call) throws ReflectiveOperationException {
      Object generator = call.target();
      if (get(generator, "getOptimizer").getClass().getName().endsWith(".NoopOptimizer")) {
        return null;
      }
      for (Class<?> type = owner(call); type != null; type = type.getSuperclass()) {
        if (type.getName().equals("org.hibernate.id.enhanced.TableGenerator")) {
          return get(generator, "getTableName") + " " + get(generator, "getSegmentValue");
        }
      }
      Object structure = get(generator, "getDatabaseStructure");
      try {
        return get(structure, "getPhysicalName").toString();
      } catch (NoSuchMethodException beforeVersion56) {
        return get(structure, "getName").toString();
      }
    }
  }

  /** The incrementers that take their keys from a table, several at a time. */
  static final class SpringBlocks extends IdHook {
    @Override
    String series(Invocation call) throws ReflectiveOperationException {
      return get(call.target(), "getIncrementerName").toString();
    }
  }

  /**
   * The form that snowflake generators and block allocators share, in libraries and in the copies
   * that applications keep. The lock tells them from a getter or a parser of the same name.
   */
  static final class Synchronized extends IdHook {
    private final ClassValue<Map<String, String>> byMethod =
        new ClassValue<Map<String, String>>() {
          @Override
          protected Map<String, String> computeValue(Class<?> type) {
            Class<?> parent = type.getSuperclass();
            Map<String, String> series = new HashMap<>();
            if (parent != null) {
              series.putAll(get(parent));
            }
            for (Method method : type.getDeclaredMethods()) {
              Class<?> id = method.getReturnType();
              if (Modifier.isSynchronized(method.getModifiers())
                  && method.getParameterCount() == 0
                  && (id == long.class || id == int.class || isRestorable(id))) {
                // Without the class's name, so that it can be renamed.
                series.put(method.getName(), id.getSimpleName() + " " + method.getName());
              }
            }
            return series;
          }
        };

    @Override
    @Nullable String series(Invocation call) {
      return byMethod.get(owner(call)).get(call.method());
    }
  }

  final boolean isRestorable(Class<?> type) {
    return parsers.containsKey(type.getName());
  }
}
