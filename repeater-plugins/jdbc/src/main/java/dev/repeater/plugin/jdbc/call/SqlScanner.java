package dev.repeater.plugin.jdbc.call;

import dev.repeater.model.Effect;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Reads a statement of any dialect just well enough to drop its layout and tell whether it only
 * reads. From the first place where dialects disagree on what is quoted, the text is kept as it is
 * and every word in it counts.
 */
final class SqlScanner {
  private static final Set<String> QUERIES =
      words("select with values table show describe desc explain");
  private static final Set<String> WRITES = words("insert update delete merge");
  private static final Set<String> FIRST_WRITES =
      words("replace upsert create alter drop truncate");

  /** What makes a query lock, draw a number, or depend on its connection's past. */
  private static final Set<String> SIDE_EFFECTS =
      words(
          "into nextval setval currval lastval last_insert_id scope_identity found_rows gen_id"
              + " get_lock release_lock release_all_locks pg_notify set_config updlock xlock holdlock");

  private static final Set<String> SIDE_EFFECT_PAIRS =
      words("for.update key.update for.share key.share share.mode next.value");

  private final String text;
  private final StringBuilder out;
  private int at;
  private boolean verbatim;
  private int placeholders;
  private String first = "";
  private String previous = "";
  private boolean statementEnded;
  private boolean writes;
  private boolean doubtful;

  SqlScanner(String text) {
    this.text = text.trim();
    out = new StringBuilder(text.length());
  }

  private static Set<String> words(String list) {
    return new HashSet<>(Arrays.asList(list.split(" ")));
  }

  Sql scan() {
    while (at < text.length()) {
      char c = text.charAt(at);
      if (Character.isLetter(c) || c == '_') {
        word();
      } else if (verbatim || !layoutOrQuoted(c)) {
        placeholders += c == '?' ? 1 : 0;
        statementEnded |= c == ';';
        copyTo(at + 1);
      }
    }
    Effect effect = doubtful || !QUERIES.contains(first) ? Effect.UNKNOWN : Effect.READ;
    boolean certain = writes || FIRST_WRITES.contains(first);
    return new Sql(out.toString(), certain ? Effect.WRITE : effect, placeholders);
  }

  private boolean layoutOrQuoted(char c) {
    if (Character.isWhitespace(c)) {
      at++;
      if (out.length() > 0 && !Character.isWhitespace(out.charAt(out.length() - 1))) {
        out.append(' ');
      }
    } else if (c == '\'' || c == '"' || c == '`') {
      return quoted(c);
    } else if (text.startsWith("--", at)) {
      copyThrough("\n", 2);
    } else if (text.startsWith("/*", at) && !text.startsWith("/*!", at)) {
      copyThrough("*/", 2);
    } else {
      // A MySQL comment or a PostgreSQL dollar quote may begin here.
      verbatim = c == '#' || c == '$';
      return false;
    }
    return true;
  }

  private boolean quoted(char quote) {
    int end = text.indexOf(quote, at + 1);
    verbatim = end < 0 || (text.charAt(end - 1) == '\\' && !previous.equals("escape"));
    if (!verbatim) {
      copyTo(end + 1);
    }
    return !verbatim;
  }

  private void word() {
    int end = at;
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    String word = text.substring(at, end).toLowerCase(Locale.ROOT);
    copyTo(end);
    boolean locks = SIDE_EFFECT_PAIRS.contains(previous + "." + word);
    writes |= !locks && WRITES.contains(word);
    doubtful |=
        locks || statementEnded || SIDE_EFFECTS.contains(word) || word.contains("_advisory_");
    first = first.isEmpty() ? word : first;
    previous = word;
  }

  private void copyThrough(String closer, int openerLength) {
    int found = text.indexOf(closer, at + openerLength);
    copyTo(found < 0 ? text.length() : found + closer.length());
  }

  private void copyTo(int end) {
    out.append(text, at, end);
    at = end;
  }
}
