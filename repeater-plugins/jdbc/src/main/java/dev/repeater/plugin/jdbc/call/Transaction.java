package dev.repeater.plugin.jdbc.call;

import dev.repeater.model.Effect;
import org.jspecify.annotations.Nullable;

/**
 * Decides which ends of a connection's transactions are calls. One that wrote nothing is not,
 * because whether it happens at all depends on what the application had cached.
 */
public final class Transaction {
  private static final Sql COMMIT = new Sql("COMMIT", Effect.WRITE, 0);
  private static final Sql ROLLBACK = new Sql("ROLLBACK", Effect.WRITE, 0);
  private static final Sql PARTIAL_ROLLBACK = new Sql("ROLLBACK TO SAVEPOINT", Effect.WRITE, 0);

  private boolean wrote;

  /** Notes a statement that may write, run with auto-commit off. */
  public void wrote() {
    wrote = true;
  }

  /** Returns the call that a method of the connection amounts to, given its first argument. */
  public @Nullable Sql call(String method, @Nullable Object argument) {
    if (!wrote) {
      return null;
    }
    boolean rollback = method.equals("rollback");
    if (rollback && argument != null) {
      return PARTIAL_ROLLBACK;
    }
    boolean commit =
        method.equals("commit")
            || (method.equals("setAutoCommit") && Boolean.TRUE.equals(argument));
    if (!rollback && !commit) {
      return null;
    }
    wrote = false;
    return commit ? COMMIT : ROLLBACK;
  }
}
