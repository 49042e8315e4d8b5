package dev.repeater.plugin.jdbc.replay;

import dev.repeater.model.Effect;
import dev.repeater.plugin.jdbc.call.Sql;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a statement that no recording answers may do, and how the agent's status names it. */
final class Intent {
  static final Intent UNSEEN = new Intent(Effect.UNKNOWN, "a statement of unknown text", "");
  static final Intent BATCH = new Intent(Effect.WRITE, "a batch", "");
  static final Intent ROW_CHANGE = new Intent(Effect.WRITE, "a change through a result set", "");
  static final Intent COMMIT = new Intent(Effect.WRITE, "COMMIT", "");

  /** What pools and drivers say to set up a connection. None outlasts it, or commits. */
  private static final Pattern SESSION_ONLY =
      Pattern.compile(
          "(?!.*\\b(global|persist|persist_only|autocommit|password)\\b)"
              + "(|rollback|begin( transaction| work)?|use \\S+|alter session set .*"
              + "|set (session|local|names|character set|time ?zone|time_zone|search_path|schema"
              + "|current schema|application_name|client_encoding|statement_timeout|lock_timeout"
              + "|sql_mode|nocount|arithabort|transaction)\\b.*)",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern COMMENTS = Pattern.compile("(?s)^(\\s*(/\\*.*?\\*/|--[^\\n]*))+");
  private static final Pattern VERB = Pattern.compile("[A-Za-z]+");

  /** It stops at a quote, so that no literal is taken for a name. */
  private static final Pattern OBJECT =
      Pattern.compile(
          "[^'\"$]*?\\b(?:into|from|update|table|call) (?:if (?:not )?exists )?[\"`]?([\\w.]+)",
          Pattern.CASE_INSENSITIVE);

  private final Effect effect;
  private final String verb;
  private final String object;

  private Intent(Effect effect, String verb, String object) {
    this.effect = effect;
    this.verb = verb;
    this.object = object;
  }

  static Intent of(Sql sql) {
    String text = COMMENTS.matcher(sql.operation()).replaceFirst("").trim();
    // MySQL runs what stands in a comment that begins with an exclamation mark.
    boolean plain = !sql.operation().contains("/*!") && text.indexOf(';') < 0;
    Matcher verb = VERB.matcher(text);
    Matcher object = OBJECT.matcher(text);
    return new Intent(
        plain && SESSION_ONLY.matcher(text).matches() ? Effect.HOUSEKEEPING : sql.effect(),
        verb.find() ? verb.group().toUpperCase(Locale.ROOT) : "an empty statement",
        object.lookingAt() ? ' ' + object.group(1) : "");
  }

  Effect effect() {
    return effect;
  }

  /** Leaves the table out for a start-up, whose schema would fill the status. */
  String name(boolean inFull) {
    return inFull ? verb + object : verb;
  }
}
