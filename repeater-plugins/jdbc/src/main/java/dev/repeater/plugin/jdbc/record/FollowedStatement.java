package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.plugin.jdbc.call.Parameters;
import dev.repeater.plugin.jdbc.call.SqlCache;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A statement that was created during the session. */
final class FollowedStatement {
  final Ledger ledger;
  final Parameters parameters = new Parameters();

  private final FollowedConnection connection;
  private final SqlCache<Query> queries;
  private final @Nullable Query prepared;
  private @Nullable Execution execution;

  FollowedStatement(
      FollowedConnection connection, SqlCache<Query> queries, @Nullable Query prepared) {
    this.connection = connection;
    this.queries = queries;
    this.prepared = prepared;
    ledger = connection.ledger;
  }

  /** Returns the last execution, unless it failed. */
  @Nullable Execution execution() {
    return execution;
  }

  /** Begins a call, unless there is nothing to send. */
  @Nullable Running begin(Task task, @Nullable String text, boolean batched) {
    closeResults();
    String batchText = batched ? parameters.batchText() : null;
    Query query =
        batchText != null ? Query.parse(batchText) : text != null ? queries.get(text) : prepared;
    if (query == null || (batched && parameters.batchSize() == 0)) {
      return null;
    }
    SubCall call = batched ? parameters.beginBatch(task, query.sql) : query.sql.begin(task);
    return new Running(call, query, batched);
  }

  void closeResults() {
    if (execution != null) {
      execution.close();
      execution = null;
    }
  }

  /** A call that the driver is working on. */
  final class Running {
    private final SubCall call;
    private final Query query;
    private final boolean batched;

    private Running(SubCall call, Query query, boolean batched) {
      this.call = call;
      this.query = query;
      this.batched = batched;
    }

    void end(Task task, @Nullable Object result, @Nullable Throwable thrown) throws SQLException {
      call.end();
      // Only now has the driver read the streams among the parameters.
      parameters.write(ledger.session, call.request(), batched);
      if (thrown != null) {
        connection.failed(task, call, thrown, false);
      } else {
        execution = ledger.track(call, query);
        execution.executed(result);
      }
      if (query.sql.effect().mayWrite() && inTransaction() && !task.initialising()) {
        connection.transaction.wrote();
      }
    }

    private boolean inTransaction() {
      try {
        return !connection.connection.getAutoCommit();
      } catch (SQLException e) {
        ledger.incomplete("a database connection broke");
        return false;
      }
    }
  }
}
