package dev.repeater.payload;

import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** Turns the positional lists of a SQL payload into objects keyed by column. */
final class SqlValues {
  private SqlValues() {}

  static void nameRows(Map<String, Value> response) {
    response.computeIfPresent("results", (name, results) -> each(results, SqlValues::table));
    response.computeIfPresent("keys", (name, keys) -> table(keys));
  }

  static Value nameParameters(SqlStatement statement, Value request) {
    if (request.kind() != Kind.OBJECT) {
      return request;
    }
    UnaryOperator<Value> named = values -> named(values, statement::parameter);
    Map<String, Value> fields = new LinkedHashMap<>(request.fields());
    fields.computeIfPresent("params", (name, values) -> named.apply(values));
    fields.computeIfPresent("batch", (name, batch) -> each(batch, named));
    return Value.object(fields);
  }

  private static Value table(Value result) {
    Value columns = result.get("columns");
    if (columns.kind() != Kind.LIST || result.get("rows").kind() != Kind.LIST) {
      return result;
    }
    UniqueNames unique = new UniqueNames();
    List<String> names = columns.items().stream().map(c -> unique.next(c.toString())).toList();
    IntFunction<String> name = i -> i < names.size() ? names.get(i) : "?" + (i + 1);
    return result.with("rows", each(result.get("rows"), row -> named(row, name)));
  }

  private static Value named(Value values, IntFunction<String> name) {
    if (values.kind() != Kind.LIST) {
      return values;
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    List<Value> items = values.items();
    for (int i = 0; i < items.size(); i++) {
      fields.put(name.apply(i), items.get(i));
    }
    return fields.size() == items.size() ? Value.object(fields) : values;
  }

  private static Value each(Value list, UnaryOperator<Value> change) {
    return list.kind() == Kind.LIST ? Value.list(list.items().stream().map(change).toList()) : list;
  }
}
