package dev.repeater.payload;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the text of a SQL statement says about the values in it. */
public final class SqlStatement {
  private static final int CACHED_CHARACTERS = 2 << 20;
  private static final Set<String> BEFORE_TABLE = Set.of("from", "into", "update");
  private static final LoadingCache<String, SqlStatement> PARSED =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .weigher((String sql, SqlStatement parsed) -> sql.length() + 100)
          .executor(Runnable::run)
          .build(SqlStatement::new);

  private final List<String> parameters = new ArrayList<>();
  private final List<Literal> literals = new ArrayList<>();
  private final String shape;
  private final String subject;

  /** A value written in the statement itself, at {@code start} up to {@code end}. */
  record Literal(String column, String text, int start, int end) {}

  private SqlStatement(String sql) {
    SqlColumns columns = new SqlColumns();
    UniqueNames names = new UniqueNames();
    List<SqlToken> tokens = SqlToken.split(sql);
    for (int i = 0; i < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      String column = columns.column();
      if (token.type() == SqlToken.Type.PARAMETER) {
        parameters.add(column == null ? position(parameters.size()) : names.next(column));
      } else if (column != null && mayBeLiteral(tokens, i)) {
        literals.add(new Literal(column, token.text(), token.start(), token.end()));
      }
      columns.accept(token);
    }
    shape = shape(tokens);
    subject = subject(tokens);
  }

  public static SqlStatement of(String sql) {
    return PARSED.get(sql);
  }

  /** Returns the name of the bound value at a position counted from 0. */
  public String parameter(int index) {
    return index < parameters.size() ? parameters.get(index) : position(index);
  }

  /** The statement without its layout and literals, and with any list of values as one value. */
  public String shape() {
    return shape;
  }

  /** The verb and the first table, such as "update orders". */
  public String subject() {
    return subject;
  }

  List<Literal> literals() {
    return literals;
  }

  /** MySQL takes text in double quotes for a string, where other databases take it for a name. */
  private static boolean mayBeLiteral(List<SqlToken> tokens, int at) {
    SqlToken.Type type = tokens.get(at).type();
    boolean qualified =
        (at > 0 && tokens.get(at - 1).is('.'))
            || (at + 1 < tokens.size() && tokens.get(at + 1).is('.'));
    return type == SqlToken.Type.LITERAL || (type == SqlToken.Type.QUOTED_NAME && !qualified);
  }

  private static String position(int index) {
    return "?" + (index + 1);
  }

  private static String shape(List<SqlToken> tokens) {
    List<String> words = new ArrayList<>();
    for (SqlToken token : tokens) {
      words.add(
          token.type() == SqlToken.Type.LITERAL ? "?" : token.text().toLowerCase(Locale.ROOT));
      dropRepeat(words, List.of("?", ",", "?"), 2);
      dropRepeat(words, List.of("(", "?", ")", ",", "(", "?", ")"), 4);
    }
    return String.join(" ", words);
  }

  private static void dropRepeat(List<String> words, List<String> ending, int dropped) {
    int size = words.size();
    if (size >= ending.size() && words.subList(size - ending.size(), size).equals(ending)) {
      words.subList(size - dropped, size).clear();
    }
  }

  private static String subject(List<SqlToken> tokens) {
    StringJoiner subject = new StringJoiner(" ");
    tokens.stream()
        .filter(token -> token.type() == SqlToken.Type.WORD)
        .limit(1)
        .forEach(verb -> subject.add(verb.text()));
    for (int i = 0; i + 1 < tokens.size(); i++) {
      SqlToken token = tokens.get(i);
      if (token.type() == SqlToken.Type.WORD
          && BEFORE_TABLE.contains(token.text().toLowerCase(Locale.ROOT))) {
        String table = table(tokens, i + 1);
        if (table != null) {
          subject.add(table);
          break;
        }
      }
    }
    return subject.toString().toLowerCase(Locale.ROOT);
  }

  private static @Nullable String table(List<SqlToken> tokens, int from) {
    int at = from;
    while (at + 2 < tokens.size() && tokens.get(at + 1).is('.')) {
      at += 2;
    }
    SqlToken name = tokens.get(at);
    return name.type() == SqlToken.Type.WORD || name.type() == SqlToken.Type.QUOTED_NAME
        ? name.text()
        : null;
  }
}
