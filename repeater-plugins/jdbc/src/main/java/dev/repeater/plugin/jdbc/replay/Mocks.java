package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.call.SqlCache;
import dev.repeater.plugin.jdbc.call.SqlErrors;
import dev.repeater.plugin.jdbc.value.Restorer;
import dev.repeater.plugin.jdbc.value.Unavailable;
import java.sql.SQLException;
import java.sql.SQLNonTransientException;
import org.jspecify.annotations.Nullable;

/**
 * What all mocks share. They belong to no session and serve whichever is on the thread, so one that
 * the application keeps goes on working in later replays.
 */
final class Mocks implements Restorer.Jdbc {
  /** The state of a general error, which no framework retries or takes for a broken connection. */
  private static final String STATE = "HY000";

  private final Agent agent;
  private final SqlCache<Sql> statements = new SqlCache<>(Sql::parse);
  private final Restorer restorer = new Restorer(this);

  Mocks(Agent agent) {
    this.agent = agent;
  }

  static SQLException failure(String message) {
    return new SQLNonTransientException("Repeater: " + message, STATE);
  }

  Agent agent() {
    return agent;
  }

  Restorer restorer() {
    return restorer;
  }

  Sql sql(String text) {
    return statements.get(text);
  }

  Task task() throws SQLException {
    Task task = agent.task();
    if (task == null) {
      throw failure("a replaying JVM's background work may only read");
    }
    return task;
  }

  /** Returns the recorded response, or throws the recorded error. */
  static Value response(@Nullable Call recorded) throws SQLException {
    if (recorded == null) {
      // The statement is left out because its literals are the application's data.
      throw failure("the recording has no answer for this SQL statement");
    }
    Payload error = recorded.error();
    if (error != null) {
      throw SqlErrors.restore(error.tree());
    }
    Payload response = recorded.response();
    if (response == null) {
      throw Unavailable.notCaptured("the result of a SQL statement");
    }
    return response.tree();
  }

  @Override
  public Object lob(Object content) {
    return new MockLob(this, content).proxy();
  }

  @Override
  public Object array(Object elements, int sqlType, String sqlTypeName) {
    return new MockArray(this, elements, sqlType, sqlTypeName).proxy();
  }

  @Override
  public SQLException report(Unavailable missing) {
    Task task = agent.task();
    if (task != null) {
      task.session().problem(missing.kind(), missing.detail());
    }
    return failure(missing.detail());
  }
}
