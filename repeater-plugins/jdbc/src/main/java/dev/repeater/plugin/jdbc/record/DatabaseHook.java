package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.call.Questions;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Records what the database says about itself, each answer once in a session. */
final class DatabaseHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    invocation.own();
    return true;
  }

  @Override
  public void after(Invocation invocation) throws SQLException {
    Ledger ledger = Ledger.of(invocation);
    if (invocation.thrown() != null || !ledger.session.capturing()) {
      return;
    }
    @Nullable Object[] arguments = new Object[invocation.argumentCount()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = invocation.argument(i);
    }
    Object connection = ledger.find(((DatabaseMetaData) invocation.target()).getConnection());
    int source =
        connection instanceof FollowedConnection ? ((FollowedConnection) connection).source : 0;
    String question = Questions.ofDatabase(invocation.method(), arguments);
    Object result = invocation.result();
    if (!(result instanceof ResultSet)) {
      ledger.answer(invocation.task(), source, question, result);
      return;
    }
    Execution execution = ledger.question(invocation.task(), source, question);
    if (execution != null) {
      execution.executed(result);
    }
  }
}
