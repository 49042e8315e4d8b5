package dev.repeater.payload;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the cells under a confidential heading in CSV and its like. A CSV library would not tell
 * where in the text a cell lies, and would give up on a table that is broken or cut short.
 */
final class Tables {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  /** A title or a comment may come first. */
  private static final int LINES_TO_HEADER = 5;

  private static final int LONGEST_HEADER = 8192;

  /** Up to four words, which keeps a sentence with a comma from passing for a header. */
  private static final Pattern HEADING =
      Pattern.compile("\\s*+(?:[^\\s=:<{]{1,64}+(?: [^\\s=:<{]{1,64}+){0,3}+)?+\\s*+");

  private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n]");

  private record Cell(int start, int end) {}

  private final String text;
  private final char separator;
  private int at;

  private Tables(String text, char separator, int at) {
    this.text = text;
    this.separator = separator;
    this.at = at;
  }

  static void find(String text, Shapes.Found found) {
    if (text.indexOf('\n') < 0 && text.indexOf('\r') < 0) {
      return;
    }
    Matcher end = LINE_END.matcher(text);
    int start = text.startsWith("\uFEFF") ? 1 : 0;
    for (int i = 0; i < LINES_TO_HEADER && end.find() && end.end() - start < LONGEST_HEADER; i++) {
      String line = text.substring(start, end.start());
      for (char separator : SEPARATORS) {
        if (line.indexOf(separator) >= 0) {
          new Tables(text, separator, start).read(found);
        }
      }
      if (i == 0
          && !line.isEmpty()
          && line.chars().noneMatch(c -> c == ' ' || SEPARATORS.contains((char) c))) {
        new Tables(text, ',', start).read(found);
      }
      start = end.end();
    }
  }

  private void read(Shapes.Found found) {
    BitSet hidden = new BitSet();
    List<Cell> header = row();
    for (int column = 0; column < header.size(); column++) {
      String name = text.substring(header.get(column).start(), header.get(column).end());
      if (!HEADING.matcher(name).matches()) {
        return;
      }
      hidden.set(column, Sensitivity.of(name).hidden());
    }
    while (!hidden.isEmpty() && at < text.length()) {
      List<Cell> row = row();
      hidden.stream()
          .takeWhile(column -> column < row.size())
          .mapToObj(row::get)
          .filter(cell -> cell.end() > cell.start())
          .forEach(cell -> found.at(cell.start(), cell.end()));
    }
  }

  private List<Cell> row() {
    List<Cell> cells = new ArrayList<>();
    do {
      cells.add(cell());
    } while (at < text.length() && text.charAt(at++) == separator);
    if (text.startsWith("\r\n", at - 1)) {
      at++;
    }
    return cells;
  }

  /** Reads up to a separator or a line's end, and returns the cell without its quotes. */
  private Cell cell() {
    while (text.startsWith(" ", at)) {
      at++;
    }
    int start = at;
    boolean quotes = text.startsWith("\"", at);
    boolean inside = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      inside ^= quotes && c == '"';
      if (!inside && (c == separator || c == '\n' || c == '\r')) {
        break;
      }
    }
    boolean enclosed = quotes && at - start > 1 && text.charAt(at - 1) == '"';
    return enclosed ? new Cell(start + 1, at - 1) : new Cell(start, at);
  }
}
