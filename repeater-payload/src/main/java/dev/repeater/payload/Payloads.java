package dev.repeater.payload;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns payloads into the trees that people see and that are compared. Nothing here is masked. */
public final class Payloads {
  private Payloads() {}

  /** Decodes HTTP bodies and queries, and names rows by column. An absent payload is null. */
  public static Value decode(@Nullable Payload payload) {
    if (payload == null) {
      return Value.NULL;
    }
    Value tree = payload.tree();
    if (tree.kind() != Value.Kind.OBJECT) {
      return tree;
    }
    Map<String, Value> fields = new LinkedHashMap<>(tree.fields());
    fields.remove("replay");
    switch (payload.codec()) {
      case Payload.HTTP -> HttpMessages.decode(fields);
      case Payload.SQL -> SqlValues.nameRows(fields);
      case Payload.FILE -> FileContents.decode(fields);
      default -> {}
    }
    return Value.object(fields).typed(tree.type());
  }

  /**
   * Decodes a call's arguments. A statement's bound values become an object keyed by column: a
   * column's second value is {@code price#2}, and a value of no known column is {@code ?3}.
   */
  public static Value request(Call call) {
    Value tree = decode(call.request());
    return isSql(call) ? SqlValues.nameParameters(SqlStatement.of(call.operation()), tree) : tree;
  }

  /** Returns whether the call's operation is the text of a SQL statement. */
  public static boolean isSql(Call call) {
    return call.request().codec().equals(Payload.SQL);
  }
}
