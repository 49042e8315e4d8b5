package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.call.Layers;
import java.sql.SQLException;

/** Records a statement's execution. */
final class ExecuteHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Object follower = Ledger.follower(invocation);
    if (follower instanceof FollowedStatement) {
      Object text = invocation.argumentCount() == 0 ? null : invocation.argument(0);
      boolean batched = invocation.method().endsWith("Batch");
      invocation.keep(
          ((FollowedStatement) follower).begin(invocation.task(), (String) text, batched));
    } else if (Layers.wraps(invocation.target())) {
      return false;
    } else {
      Ledger.of(invocation)
          .incomplete("a SQL statement was used that was prepared before the call began");
    }
    invocation.own();
    return true;
  }

  @Override
  public void after(Invocation invocation) throws SQLException {
    Object running = invocation.kept();
    if (running instanceof FollowedStatement.Running) {
      ((FollowedStatement.Running) running)
          .end(invocation.task(), invocation.result(), invocation.thrown());
    }
  }
}
