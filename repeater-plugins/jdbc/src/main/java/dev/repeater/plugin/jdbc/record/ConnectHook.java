package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.call.Layers;
import dev.repeater.plugin.jdbc.call.Questions;
import java.sql.Connection;
import java.sql.SQLException;

/** Follows the connections that a data source or a driver hands out. */
final class ConnectHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    if (Layers.forwards(invocation.target())) {
      return false;
    }
    invocation.own();
    return true;
  }

  @Override
  public void after(Invocation invocation) throws SQLException {
    Ledger ledger = Ledger.of(invocation);
    Object result = invocation.result();
    if (invocation.thrown() != null) {
      ledger.incomplete("the application could not get a database connection");
    } else if (result instanceof Connection && ledger.session.capturing()) {
      Connection connection = (Connection) result;
      int source = ledger.position(invocation.target());
      FollowedConnection.follow(ledger, connection, source);
      if (!connection.getAutoCommit()) {
        ledger.answer(invocation.task(), source, Questions.AUTO_COMMIT, false);
      }
    }
  }
}
