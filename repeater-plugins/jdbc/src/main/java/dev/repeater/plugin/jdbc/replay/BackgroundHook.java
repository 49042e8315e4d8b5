package dev.repeater.plugin.jdbc.replay;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.jdbc.call.Layers;
import dev.repeater.plugin.jdbc.call.Sql;
import dev.repeater.plugin.jdbc.call.SqlCache;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import javax.sql.CommonDataSource;
import org.jspecify.annotations.Nullable;

/**
 * Puts the SQL of threads that have no task before the guard. It does so at the driver, which all
 * pools and proxies lead to, and vouches for the driver's traffic during each call that may go on.
 */
final class BackgroundHook implements Hook {
  private final Agent agent;
  private final Guard guard;
  private final SqlCache<Intent> intents = new SqlCache<>(text -> Intent.of(Sql.parse(text)));
  private final Map<Object, Intent> prepared = Collections.synchronizedMap(new WeakHashMap<>());

  /** The connections that hold writes which were allowed and are not yet committed. */
  private final Set<Object> uncommitted =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  BackgroundHook(Agent agent) {
    this.agent = agent;
    guard = agent.guard();
  }

  @Override
  public boolean before(Invocation call) {
    Object target = call.target();
    if (!concerns(target, call.method())) {
      return false;
    }
    // A call that was vouched for may have the application's code inside it, as a function does.
    boolean vouched = guard.vouch(false);
    try {
      check(call);
    } catch (SQLException | RuntimeException | LinkageError e) {
      // Were the hook to throw, the real method would run.
      guard.vouch(vouched);
      call.fails(e);
      return false;
    }
    guard.vouch(true);
    call.keep(vouched);
    return true;
  }

  @Override
  public void after(Invocation call) {
    guard.vouch(Boolean.TRUE.equals(call.kept()));
    Object result = call.result();
    if (result instanceof PreparedStatement && call.method().startsWith("prepare")) {
      prepared.put(result, intents.get((String) Objects.requireNonNull(call.argument(0))));
    } else if (call.thrown() == null && call.target() instanceof Connection && endsWork(call)) {
      uncommitted.remove(call.target());
    }
  }

  private boolean concerns(Object target, String method) {
    if (agent.task() != null) {
      // A replayed call may give back what it found open.
      return method.equals("close") && !Layers.wraps(target);
    } else if (target instanceof CommonDataSource || target instanceof Driver) {
      // The address that the application connects to as it starts is to be listed.
      return guard.guarding() && !Layers.forwards(target);
    }
    return !Layers.wraps(target);
  }

  private void check(Invocation call) throws SQLException {
    Object target = call.target();
    String method = call.method();
    if (target instanceof Statement && method.startsWith("execute")) {
      permit(intent(call), (Statement) target);
    } else if (target instanceof ResultSet && isRowChange(method)) {
      permit(Intent.ROW_CHANGE, ((ResultSet) target).getStatement());
    } else if (target instanceof Connection && uncommitted.contains(target)) {
      if (commits(call)) {
        permit(Intent.COMMIT, null);
      } else if (method.equals("close") && guard.guarding()) {
        // Some drivers commit as they close.
        discard((Connection) target);
      }
    }
  }

  private Intent intent(Invocation call) {
    Object text = call.argumentCount() == 0 ? null : call.argument(0);
    if (text instanceof String) {
      return intents.get((String) text);
    }
    Intent known = prepared.getOrDefault(call.target(), Intent.UNSEEN);
    boolean named = known != Intent.UNSEEN && known.effect().mayWrite();
    return call.method().endsWith("Batch") && !named ? Intent.BATCH : known;
  }

  private void permit(Intent intent, @Nullable Statement statement) throws SQLException {
    String name = intent.name(guard.guarding());
    if (!guard.allows(Sql.KIND, name, intent.effect())) {
      throw Mocks.failure(
          "a replaying JVM's background work may only read, so this is blocked: " + name);
    }
    if (statement != null && intent.effect().mayWrite()) {
      Connection connection = statement.getConnection();
      if (!connection.getAutoCommit()) {
        uncommitted.add(connection);
      }
    }
  }

  private static void discard(Connection connection) {
    try {
      connection.rollback();
    } catch (SQLException ignored) {
      // A connection that cannot roll back cannot commit either, and must still be closed.
    }
  }

  private static boolean isRowChange(String method) {
    return method.equals("updateRow") || method.equals("insertRow") || method.equals("deleteRow");
  }

  /** Some drivers, H2's among them, commit when the isolation level is set. */
  private static boolean commits(Invocation call) {
    return call.method().equals("commit")
        || call.method().equals("setTransactionIsolation")
        || (call.method().equals("setAutoCommit") && Boolean.TRUE.equals(call.argument(0)));
  }

  private static boolean endsWork(Invocation call) {
    return call.method().equals("commit")
        || (call.method().equals("rollback") && call.argumentCount() == 0)
        || (call.method().equals("setAutoCommit") && Boolean.TRUE.equals(call.argument(0)));
  }
}
