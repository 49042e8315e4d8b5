package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import dev.repeater.plugin.jdbc.call.Questions;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.call.SqlErrors;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one replay reads from its recording besides the answers that the matcher gives. */
final class Script {
  private final Map<String, Map<Integer, Payload>> housekeeping = new HashMap<>();
  private final Set<String> unpreparable = new HashSet<>();
  private final List<Database> databases = new ArrayList<>();
  private final IdentityHashMap<Connection, MockConnection> standIns = new IdentityHashMap<>(2);

  private Script(Session session) {
    Recording recording = session.replayed();
    if (recording != null) {
      recording.calls().stream().filter(call -> call.kind().equals(Sql.KIND)).forEach(this::index);
    }
  }

  static Script of(Task task) {
    return task.session().state(Script.class, Script::new);
  }

  private void index(Call call) {
    Payload response = call.response();
    Payload error = call.error();
    if (call.effect() == Effect.HOUSEKEEPING && response != null) {
      int source = call.request().tree().get("params").items().get(0).number().intValue();
      housekeeping.computeIfAbsent(call.operation(), any -> new HashMap<>()).put(source, response);
    } else if (error != null && SqlErrors.isEarly(error.tree())) {
      unpreparable.add(call.operation());
    }
  }

  boolean failedToPrepare(Sql sql) {
    return unpreparable.contains(sql.operation());
  }

  /** Returns the mode in which a data source handed out its connections. */
  boolean autoCommit(Database database) {
    int position = position(database);
    Map<Integer, Payload> manual = housekeeping.get(Questions.AUTO_COMMIT);
    return manual == null || !manual.containsKey(position);
  }

  /** Returns the response to a housekeeping question, from this recording or from memory. */
  @Nullable Value response(Database database, String question) {
    Map<Integer, Payload> bySource = housekeeping.get(question);
    if (bySource == null) {
      return database.recall(question);
    }
    Payload own = bySource.get(position(database));
    if (own == null) {
      Value recalled = database.recall(question);
      return recalled != null ? recalled : bySource.values().iterator().next().tree();
    }
    Value response = own.tree();
    database.remember(question, response);
    return response;
  }

  synchronized @Nullable MockConnection standIn(Connection held) {
    return standIns.get(held);
  }

  synchronized void standIn(Connection held, MockConnection mock) {
    standIns.put(held, mock);
  }

  private synchronized int position(Database database) {
    if (!databases.contains(database)) {
      databases.add(database);
    }
    return databases.indexOf(database);
  }
}
