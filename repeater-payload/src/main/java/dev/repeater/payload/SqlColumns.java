package dev.repeater.payload;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a statement token by token and knows which column a value at the current place belongs
 * to. It is no parser, so it takes every dialect, in one pass.
 */
final class SqlColumns {
  private static final Set<String> ENDS_COMPARISON =
      Set.of(
          "or",
          "where",
          "select",
          "from",
          "set",
          "on",
          "having",
          "group",
          "order",
          "union",
          "join",
          "when",
          "then",
          "else",
          "returning",
          "fetch",
          "for");

  private final List<String> inserted = new ArrayList<>();
  private int depth;
  private @Nullable String lastName;
  private @Nullable String compared;
  private int comparedDepth;
  private boolean between;
  private Insert insert = Insert.NONE;
  private int insertDepth;
  private int position;

  private enum Insert {
    NONE,
    BEFORE_COLUMNS,
    COLUMNS,
    AFTER_COLUMNS,
    VALUES
  }

  @Nullable String column() {
    if (insert == Insert.VALUES && depth > insertDepth && compared == null) {
      return position < inserted.size() ? inserted.get(position) : null;
    }
    return compared;
  }

  void accept(SqlToken token) {
    switch (token.type()) {
      case WORD -> word(token.text());
      case QUOTED_NAME -> name(token.text());
      case SYMBOL -> symbol(token.text().charAt(0));
      case LITERAL, PARAMETER -> lastName = null;
    }
  }

  private void word(String word) {
    if (insert == Insert.COLUMNS && !word.equalsIgnoreCase("select")) {
      name(word);
      return;
    }
    if (insert == Insert.VALUES && depth == insertDepth) {
      insert = Insert.NONE;
    }
    String lower = word.toLowerCase(Locale.ROOT);
    switch (lower) {
      case "insert", "into" -> {
        insert = Insert.BEFORE_COLUMNS;
        inserted.clear();
      }
      case "values", "value" -> {
        if (insert == Insert.BEFORE_COLUMNS || insert == Insert.AFTER_COLUMNS) {
          insert = Insert.VALUES;
          insertDepth = depth;
          compared = null;
        } else {
          name(word);
        }
      }
      case "like", "ilike", "in", "between" -> {
        compare(lastName);
        between = lower.equals("between");
      }
      case "limit", "offset" -> compare(lower);
      case "and" -> {
        compared = between ? compared : null;
        between = false;
      }
      case "not" -> {}
      default -> other(word, lower);
    }
  }

  private void other(String word, String lower) {
    if (!ENDS_COMPARISON.contains(lower)) {
      name(word);
      return;
    }
    compare(null);
    if (insert != Insert.VALUES) {
      insert = Insert.NONE;
    }
  }

  private void name(String name) {
    lastName = name;
  }

  private void compare(@Nullable String column) {
    compared = column;
    comparedDepth = depth;
  }

  private void symbol(char symbol) {
    if (insert == Insert.COLUMNS && (symbol == ',' || symbol == ')') && lastName != null) {
      inserted.add(lastName);
    }
    switch (symbol) {
      case '=', '<', '>' -> compare(lastName);
      case '(' -> {
        if (insert == Insert.BEFORE_COLUMNS) {
          insert = Insert.COLUMNS;
        } else if (depth == insertDepth) {
          position = 0;
        }
        depth++;
      }
      case ')' -> {
        depth--;
        compared = depth < comparedDepth ? null : compared;
        insert = insert == Insert.COLUMNS ? Insert.AFTER_COLUMNS : insert;
      }
      case ',' -> {
        compared = depth <= comparedDepth ? null : compared;
        position += depth == insertDepth + 1 ? 1 : 0;
      }
      default -> {}
    }
  }
}
