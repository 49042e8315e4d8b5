package dev.repeater.console.page;

import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import dev.repeater.payload.ValueJson;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Lays a decoded payload out for reading. A shape that it does not know is shown as JSON. */
public final class Blocks {
  private static final int ROW_LIMIT = 100;
  private static final int CELL_LIMIT = 1_000;
  private static final int CODE_LIMIT = 50_000;
  private static final Pattern ESCAPE = Pattern.compile("\\\\.");
  private static final ObjectWriter INDENTED =
      JsonMapper.shared()
          .writer()
          .with(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                          .withObjectEmptySeparator("")
                          .withArrayEmptySeparator(""))
                  .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE));

  private final List<Block> blocks = new ArrayList<>();

  private Blocks() {}

  public static List<Block> of(@Nullable Value payload) {
    Blocks layout = new Blocks();
    if (payload != null && payload.kind() == Kind.OBJECT) {
      payload.fields().forEach(layout::add);
    } else if (payload != null && !payload.isNull()) {
      layout.add("value", payload);
    }
    layout.blocks.sort(Comparator.comparing(block -> !(block instanceof Block.Fact)));
    return layout.blocks;
  }

  /**
   * Breaks a text after each of its lines, and keeps the escapes, which may be all that differs.
   */
  public static String differing(@Nullable Value value) {
    return ESCAPE
        .matcher(json(value))
        .replaceAll(escape -> escape.group().equals("\\n") ? "$0\n" : "$0");
  }

  /** Returns a value as indented JSON, in which "1" and 1 can be told apart. */
  private static String json(@Nullable Value value) {
    if (value == null) {
      return "(absent)";
    }
    StringWriter text = new StringWriter();
    try (JsonGenerator json = INDENTED.createGenerator(text)) {
      ValueJson.write(value, json);
    }
    return clip(text.toString(), CODE_LIMIT);
  }

  private void add(String name, Value value) {
    if (name.equals("body") || name.equals("content")) {
      boolean plain = value.kind() == Kind.TEXT;
      blocks.add(new Block.Code(name, plain ? clip(value.text(), CODE_LIMIT) : json(value)));
    } else if (!isTree(value)) {
      blocks.add(new Block.Fact(name, cell(value)));
    } else if (name.equals("results") && isListOfObjects(value)) {
      value.items().forEach(this::addResult);
    } else if (name.equals("keys") && isTable(value)) {
      addTable("generated keys", value);
    } else if (name.equals("params") && value.kind() == Kind.OBJECT) {
      value.fields().forEach((column, bound) -> blocks.add(new Block.Fact(column, cell(bound))));
    } else if (name.equals("batch") && isListOfObjects(value)) {
      addGrid(name, value.items());
    } else if (List.of("headers", "query", "form").contains(name) && value.kind() == Kind.OBJECT) {
      addFields(name, value.fields());
    } else {
      blocks.add(new Block.Code(name, json(value)));
    }
  }

  private void addResult(Value result) {
    if (isTable(result)) {
      addTable(Words.count(result.get("rows").items().size(), "row"), result);
    } else {
      result.fields().forEach((name, n) -> add(name.equals("count") ? "rows changed" : name, n));
    }
  }

  private void addTable(String title, Value table) {
    List<Value> rows = table.get("rows").items();
    if (rows.isEmpty()) {
      blocks.add(new Block.Fact("rows", "none"));
    } else {
      addGrid(title, rows);
    }
  }

  private void addGrid(String title, List<Value> rows) {
    List<Value> shown = rows.stream().limit(ROW_LIMIT).toList();
    List<String> columns =
        shown.stream().flatMap(row -> row.fields().keySet().stream()).distinct().toList();
    List<List<String>> cells =
        shown.stream()
            .map(row -> columns.stream().map(column -> cell(row.get(column))).toList())
            .toList();
    blocks.add(new Block.Grid(title, columns, cells, rows.size() - shown.size()));
  }

  private void addFields(String title, Map<String, Value> fields) {
    if (!fields.isEmpty()) {
      List<Block.Fact> facts = new ArrayList<>();
      fields.forEach((name, value) -> facts.add(new Block.Fact(name, cell(value))));
      blocks.add(new Block.Fields(title, facts, title.equals("headers")));
    }
  }

  private static boolean isTree(Value value) {
    return value.kind() == Kind.OBJECT || value.kind() == Kind.LIST;
  }

  private static boolean isTable(Value value) {
    return isListOfObjects(value.get("rows"));
  }

  private static boolean isListOfObjects(Value value) {
    return value.kind() == Kind.LIST
        && value.items().stream().allMatch(item -> item.kind() == Kind.OBJECT);
  }

  private static String cell(Value value) {
    return clip(value.kind() == Kind.TEXT ? value.text() : ValueJson.write(value), CELL_LIMIT);
  }

  private static String clip(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    return text.substring(0, end)
        + "… ("
        + Words.count(text.length() - end, "more character")
        + ")";
  }
}
