package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.sql.SQLException;

/** Follows the application from row to row. */
final class CursorHook implements Hook {
  @Override
  public boolean before(Invocation invocation) throws SQLException {
    Object follower = Ledger.follower(invocation);
    if (!(follower instanceof Rows)) {
      return false;
    }
    Rows rows = (Rows) follower;
    invocation.own();
    invocation.keep(rows);
    switch (invocation.method()) {
      case "next":
        rows.leaveRow();
        break;
      case "close":
        rows.close();
        break;
      case "isLast":
      case "isBeforeFirst":
        break;
      case "updateRow":
      case "insertRow":
      case "deleteRow":
        Ledger.of(invocation).incomplete("rows were changed through a result set");
        break;
      default:
        rows.beforeScroll();
    }
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Rows rows = (Rows) invocation.kept();
    Object result = invocation.result();
    if (rows == null || !(result instanceof Boolean)) {
      return;
    }
    boolean yes = (Boolean) result;
    String method = invocation.method();
    if (method.equals("next")) {
      rows.arrived(yes);
    } else if (yes
        ? method.equals("isLast")
        : method.equals("isBeforeFirst") && rows.isBeforeFirst()) {
      rows.noMore();
    }
  }
}
