package dev.repeater.cli.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns. */
public final class Table {
  private static final int CELL_LIMIT = 100;

  private final List<List<String>> rows = new ArrayList<>();
  private final int[] widths;

  public Table(String... headings) {
    widths = new int[headings.length];
    add((Object[]) headings);
  }

  public void add(@Nullable Object... cells) {
    List<String> row = Arrays.stream(cells).map(Table::text).toList();
    for (int i = 0; i < widths.length; i++) {
      widths[i] = Math.max(widths[i], row.get(i).length());
    }
    rows.add(row);
  }

  public void print(Terminal terminal) {
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
      }
      terminal.line(line.toString().stripTrailing());
    }
  }

  private static String text(@Nullable Object cell) {
    String text = cell == null ? "" : cell.toString();
    return text.isEmpty() ? "-" : Text.shorten(Text.safe(text), CELL_LIMIT);
  }
}
