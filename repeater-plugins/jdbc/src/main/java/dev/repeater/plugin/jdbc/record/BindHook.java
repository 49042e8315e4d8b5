package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.call.Parameters;
import dev.repeater.plugin.jdbc.value.StreamCopy;

/** Copies the values that are bound to a statement, and its batch. */
final class BindHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Object follower = Ledger.follower(invocation);
    if (!(follower instanceof FollowedStatement)) {
      return false;
    }
    invocation.own();
    FollowedStatement statement = (FollowedStatement) follower;
    if (invocation.argumentCount() >= 2) {
      bind(invocation, statement);
      return true;
    }
    Parameters parameters = statement.parameters;
    Object argument = invocation.argumentCount() == 0 ? null : invocation.argument(0);
    switch (invocation.method()) {
      case "addBatch":
        parameters.addBatch(invocation.task(), (String) argument);
        break;
      case "clearBatch":
        parameters.clearBatch();
        break;
      case "clearParameters":
        parameters.clear();
        break;
      default:
        parameters.maxRows(argument instanceof Integer ? (Integer) argument : 0);
    }
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    if (invocation.thrown() != null) {
      Ledger.of(invocation).incomplete("the driver refused a value bound to a SQL statement");
    }
  }

  private static void bind(Invocation invocation, FollowedStatement statement) {
    int count = invocation.argumentCount();
    Object value = invocation.argument(1);
    // A replay has the elements that the array was made of, not the driver's reading of them.
    Object elements = value instanceof java.sql.Array ? statement.ledger.find(value) : null;
    StreamCopy copy =
        statement.parameters.bind(
            statement.ledger.session,
            invocation.method(),
            invocation.argument(0),
            elements != null ? elements : value,
            count > 2 ? invocation.argument(count - 1) : null);
    if (copy != null && value != null) {
      invocation.setArgument(1, copy.tee(value));
    }
  }
}
