package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Copies each cell as the application reads it. */
final class CellHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Object rows = Ledger.follower(invocation);
    if (!(rows instanceof Rows)) {
      return false;
    }
    invocation.own();
    invocation.keep(rows);
    return true;
  }

  @Override
  public void after(Invocation invocation) throws SQLException {
    Rows rows = (Rows) invocation.kept();
    if (rows == null || invocation.thrown() != null) {
      return;
    }
    ResultSet set = (ResultSet) invocation.target();
    Object result = invocation.result();
    Object value =
        Getters.mayBeNull(result) && set.wasNull() ? null : Getters.valueOf(invocation, result);
    rows.read(set, invocation.argument(0), value, Getters.isUntyped(invocation));
  }
}
