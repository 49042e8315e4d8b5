package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.SubCall;
import dev.repeater.plugin.jdbc.call.Layers;
import dev.repeater.plugin.jdbc.call.Questions;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.call.SqlCache;
import java.sql.Connection;
import org.jspecify.annotations.Nullable;

/**
 * Follows new statements and records the ends of transactions. It owns all other methods too,
 * because drivers answer many of them with statements of their own.
 */
final class ConnectionHook implements Hook {
  private final SqlCache<Query> queries = new SqlCache<>(Query::parse);

  @Override
  public boolean before(Invocation invocation) {
    Ledger ledger = Ledger.of(invocation);
    if (!ledger.session.capturing()) {
      return false;
    }
    Connection connection = (Connection) invocation.target();
    String method = invocation.method();
    FollowedConnection followed = (FollowedConnection) ledger.find(connection);
    if (method.equals("close")) {
      ledger.forget(connection);
      invocation.own();
      return true;
    }
    if (followed == null && Layers.wraps(connection)) {
      invocation.keep(ledger.additions());
      return method.startsWith("prepare");
    }
    if (followed == null) {
      // The application held this one before the session began.
      followed = FollowedConnection.follow(ledger, connection, 0);
    }
    invocation.own();
    Sql ending = followed.transaction.call(method, first(invocation));
    invocation.keep(ending == null ? followed : ending.beginBare(invocation.task()));
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Object kept = invocation.kept();
    if (kept instanceof FollowedConnection) {
      returned(invocation, (FollowedConnection) kept);
    } else if (kept instanceof SubCall) {
      transactionEnded(invocation, (SubCall) kept);
    } else if (kept instanceof Integer) {
      Ledger ledger = Ledger.of(invocation);
      // No layer below saw the call: a pool has answered from its cache of statements.
      if (ledger.additions() == (Integer) kept && invocation.result() != null) {
        returned(
            invocation, FollowedConnection.follow(ledger, (Connection) invocation.target(), 0));
      }
    }
  }

  private void returned(Invocation invocation, FollowedConnection connection) {
    String method = invocation.method();
    Object result = invocation.result();
    Throwable thrown = invocation.thrown();
    Object first = first(invocation);
    if (method.startsWith("prepare") && first instanceof String) {
      Query query = queries.get((String) first);
      if (thrown != null) {
        SubCall call = query.sql.beginBare(invocation.task());
        call.end();
        connection.failed(invocation.task(), call, thrown, true);
      } else if (result != null) {
        connection.ledger.follow(result, new FollowedStatement(connection, queries, query));
      }
    } else if (result == null) {
      return;
    } else if (method.equals("createStatement")) {
      connection.ledger.follow(result, new FollowedStatement(connection, queries, null));
    } else if (method.equals("createArrayOf") && invocation.argument(1) instanceof Object[]) {
      connection.ledger.follow(result, ((Object[]) invocation.argument(1)).clone());
    } else if (method.equals("getCatalog") || method.equals("getSchema")) {
      connection.ledger.answer(
          invocation.task(), connection.source, Questions.ofConnection(method), result);
    }
  }

  private static void transactionEnded(Invocation invocation, SubCall call) {
    call.end();
    Throwable thrown = invocation.thrown();
    Object connection = thrown == null ? null : Ledger.follower(invocation);
    if (thrown != null && connection != null) {
      ((FollowedConnection) connection).failed(invocation.task(), call, thrown, false);
    } else {
      call.response().beginObject().field("results").beginList().end().end();
    }
  }

  private static @Nullable Object first(Invocation invocation) {
    return invocation.argumentCount() == 0 ? null : invocation.argument(0);
  }
}
