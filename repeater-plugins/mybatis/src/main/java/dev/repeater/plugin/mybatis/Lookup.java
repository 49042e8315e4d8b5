package dev.repeater.plugin.mybatis;

import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.ibatis.reflection.SystemMetaObject;
import org.jspecify.annotations.Nullable;

/** One question to the second-level cache. */
final class Lookup {
  static final String KIND = "mybatis-cache";

  private static final Pattern LAYOUT = Pattern.compile("\\s+");

  /** A key holds the statement's id, the offset, the limit, the SQL and then the bound values. */
  private static final int SQL = 3;

  final String statementId;
  final Value key;

  Lookup(Invocation getObject) {
    Object cacheKey = Objects.requireNonNull(getObject.argument(1));
    // The key's text will not do: it begins with a hash that differs between processes.
    List<?> parts = (List<?>) SystemMetaObject.forObject(cacheKey).getValue("updateList");
    List<Value> values = new ArrayList<>();
    for (int i = 1; i < parts.size(); i++) {
      Object part = parts.get(i);
      values.add(
          i == SQL
              ? Value.of(LAYOUT.matcher(String.valueOf(part)).replaceAll(" "))
              : describe(part));
    }
    statementId = parts.isEmpty() ? "" : String.valueOf(parts.get(0));
    key = Value.object().with("key", Value.list(values));
  }

  SubCall begin(Task task, Effect effect) {
    SubCall call = task.begin(KIND, Payload.TREE, statementId, effect);
    call.request().value(key);
    return call;
  }

  @SuppressWarnings("JavaUtilDate") // Applications bind it, and its text drops the milliseconds.
  private static Value describe(@Nullable Object part) {
    if (part == null) {
      return Value.NULL;
    } else if (part instanceof Date) {
      return Value.of(((Date) part).getTime());
    } else if (part instanceof Integer || part instanceof Long) {
      return Value.of(((Number) part).longValue());
    } else if (part.getClass().isArray()) {
      return Value.of(Arrays.deepToString(new Object[] {part}));
    }
    String text = part.toString();
    String type = part.getClass().getName();
    return Value.of(text.startsWith(type + "@") ? type : text);
  }
}
