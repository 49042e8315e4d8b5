package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.lang.reflect.InvocationTargetException;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;

/**
 * Owns the methods that some drivers answer by querying the catalogue. For the same reason, such
 * parts of a result's metadata are copied only when the application asks for them.
 */
final class DriverQueryHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    invocation.own();
    return true;
  }

  @Override
  public void after(Invocation invocation) throws ReflectiveOperationException, SQLException {
    String getter = invocation.method();
    if (getter.equals("getColumnTypeName")
        || !(invocation.target() instanceof ResultSetMetaData)
        || invocation.argumentCount() != 1
        || invocation.thrown() != null) {
      return;
    }
    // Metadata does not lead back to its result set, and few are open at once.
    for (Rows rows : Ledger.of(invocation).openRows()) {
      try {
        rows.detail(getter);
      } catch (InvocationTargetException unsupported) {
        // A replay that needs it finds it missing, and says so.
      }
    }
  }
}
