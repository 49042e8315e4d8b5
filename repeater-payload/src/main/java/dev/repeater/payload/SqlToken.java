package dev.repeater.payload;

import java.util.ArrayList;
import java.util.List;

/** A piece of a statement in any dialect. Quoted names and strings come without their quotes. */
record SqlToken(Type type, String text, int start, int end) {
  enum Type {
    WORD,
    QUOTED_NAME,
    LITERAL,
    PARAMETER,
    SYMBOL
  }

  boolean is(char symbol) {
    return type == Type.SYMBOL && text.charAt(0) == symbol;
  }

  /** Splits a statement, leaving out white space and comments. It accepts any text. */
  static List<SqlToken> split(String sql) {
    List<SqlToken> tokens = new ArrayList<>();
    int at = 0;
    while (at < sql.length()) {
      char first = sql.charAt(at);
      if (Character.isWhitespace(first)) {
        at++;
      } else if (sql.startsWith("--", at)) {
        at = after(sql, "\n", at);
      } else if (sql.startsWith("/*", at)) {
        at = after(sql, "*/", at + 2);
      } else {
        SqlToken token = next(sql, at, first);
        tokens.add(token);
        at = token.end;
      }
    }
    return tokens;
  }

  private static SqlToken next(String sql, int start, char first) {
    if (first == '\'' || first == '"' || first == '`') {
      return quoted(sql, start, first);
    }
    if (!isWordPart(first)) {
      Type type = first == '?' ? Type.PARAMETER : Type.SYMBOL;
      return new SqlToken(type, String.valueOf(first), start, start + 1);
    }
    boolean number = Character.isDigit(first);
    int end = start;
    while (end < sql.length()
        && (isWordPart(sql.charAt(end)) || (number && sql.charAt(end) == '.'))) {
      end++;
    }
    return new SqlToken(number ? Type.LITERAL : Type.WORD, sql.substring(start, end), start, end);
  }

  private static SqlToken quoted(String sql, int start, char quote) {
    String mark = String.valueOf(quote);
    int end = after(sql, mark, start + 1);
    while (sql.startsWith(mark, end)) {
      end = after(sql, mark, end + 1);
    }
    boolean closed = end > start + 1 && sql.charAt(end - 1) == quote;
    String text = sql.substring(start + 1, closed ? end - 1 : end).replace(mark + mark, mark);
    return new SqlToken(quote == '\'' ? Type.LITERAL : Type.QUOTED_NAME, text, start, end);
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '$';
  }

  private static int after(String sql, String closing, int from) {
    int found = sql.indexOf(closing, from);
    return found < 0 ? sql.length() : found + closing.length();
  }
}
