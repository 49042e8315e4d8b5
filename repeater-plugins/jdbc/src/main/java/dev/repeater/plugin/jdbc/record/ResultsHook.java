package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.sql.CallableStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Follows the application through a statement's results, keys and OUT parameters. */
final class ResultsHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Object follower = Ledger.follower(invocation);
    if (!(follower instanceof FollowedStatement)) {
      return false;
    }
    invocation.own();
    FollowedStatement statement = (FollowedStatement) follower;
    Execution execution = statement.execution();
    if (invocation.method().equals("close")) {
      statement.closeResults();
      statement.ledger.forget(invocation.target());
    } else if (execution != null) {
      if (invocation.method().equals("getMoreResults") && !keepsCurrent(invocation)) {
        execution.closeCurrent();
      }
      invocation.keep(execution);
    }
    return true;
  }

  @Override
  public void after(Invocation invocation) throws SQLException {
    Execution execution = (Execution) invocation.kept();
    if (execution == null || invocation.thrown() != null) {
      return;
    }
    Object result = invocation.result();
    String method = invocation.method();
    if (method.equals("getMoreResults")) {
      execution.advanced(Boolean.TRUE.equals(result));
    } else if (invocation.argumentCount() > 0) {
      boolean absent =
          Getters.mayBeNull(result) && ((CallableStatement) invocation.target()).wasNull();
      Object value = absent ? null : Getters.valueOf(invocation, result);
      execution.out(String.valueOf(invocation.argument(0)), value, Getters.isUntyped(invocation));
    } else if (result instanceof Number) {
      execution.counted(((Number) result).longValue());
    } else if (result != null && method.equals("getResultSet")) {
      execution.fetched((ResultSet) result);
    } else if (result != null) {
      execution.keys((ResultSet) result);
    }
  }

  private static boolean keepsCurrent(Invocation invocation) {
    return invocation.argumentCount() == 1
        && Integer.valueOf(Statement.KEEP_CURRENT_RESULT).equals(invocation.argument(0));
  }
}
