package dev.repeater.plugin.ambient;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tells elements apart by numbers that are the same in every process. It reads their fields and
 * calls none of the application's methods, which could load a lazy relation.
 */
final class Fingerprints {
  /** Its path is too deep to reach, and its text says all. */
  private static final String VIOLATION =
      "org.hibernate.validator.internal.engine.ConstraintViolationImpl";

  private final ClassValue<Field[]> fields =
      new ClassValue<Field[]>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          return readableFields(type);
        }
      };

  /** Returns what places an element: itself, or the key of a map's entry. */
  static @Nullable Object key(@Nullable Object element) {
    return element instanceof Map.Entry && element.getClass().getClassLoader() == null
        ? ((Map.Entry<?, ?>) element).getKey()
        : element;
  }

  /** Looks into the objects that the elements refer to only if their own fields are alike. */
  int[] of(List<@Nullable Object> elements) {
    int[] prints = of(elements, 1);
    int[] sorted = prints.clone();
    Arrays.sort(sorted);
    for (int i = 1; i < sorted.length; i++) {
      if (sorted[i] == sorted[i - 1]) {
        return of(elements, 2);
      }
    }
    return prints;
  }

  private int[] of(List<@Nullable Object> elements, int depth) {
    int[] prints = new int[elements.size()];
    for (int i = 0; i < prints.length; i++) {
      prints[i] = mix(print(key(elements.get(i)), depth));
    }
    return prints;
  }

  /**
   * Gives 0 for what is empty or unknown, so that a new field changes nothing while it is unset.
   */
  private int print(@Nullable Object value, int depth) {
    if (value == null) {
      return 0;
    } else if (value instanceof Enum) {
      return ((Enum<?>) value).name().hashCode();
    } else if (value instanceof Boolean) {
      return (Boolean) value ? 1 : 0;
    } else if (value.getClass().getClassLoader() == null || value instanceof Date) {
      return hashesByValue(value) ? value.hashCode() : 0;
    } else if (value.getClass().getName().equals(VIOLATION)) {
      return value.toString().hashCode();
    }
    return depth == 0 ? 0 : printFields(value, depth - 1);
  }

  private int printFields(Object value, int depth) {
    int sum = 0;
    for (Field field : fields.get(value.getClass())) {
      int print;
      try {
        print = print(field.get(value), depth);
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
      if (print != 0 && field.getName().equals("id")) {
        return print;
      }
      sum += print == 0 ? 0 : mix(31 * field.getName().hashCode() + print);
    }
    return sum;
  }

  private static boolean hashesByValue(Object value) {
    return value instanceof String
        || value instanceof Character
        || value instanceof UUID
        || value instanceof Date
        || value instanceof TemporalAccessor
        || (value instanceof Number && value instanceof Comparable);
  }

  private static Field[] readableFields(Class<?> type) {
    List<Field> readable = new ArrayList<>();
    try {
      for (Class<?> owner = type;
          owner != null && owner.getClassLoader() != null;
          owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          String name = field.getName().toLowerCase(Locale.ROOT);
          boolean cachedHash = name.equals("hash") || name.contains("hashcode");
          if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0 && !cachedHash) {
            field.setAccessible(true);
            readable.add(field);
          }
        }
      }
    } catch (RuntimeException | LinkageError closedOrIncomplete) {
      // The fields found so far must do.
    }
    return readable.toArray(new Field[0]);
  }

  /** Spreads the bits, so that sums of different prints differ. */
  private static int mix(int value) {
    int mixed = (value ^ (value >>> 16)) * 0x85EBCA6B;
    mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
    return mixed ^ (mixed >>> 16);
  }
}
