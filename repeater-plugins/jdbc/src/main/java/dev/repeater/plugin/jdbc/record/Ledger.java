package dev.repeater.plugin.jdbc.record;

import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Problem;
import dev.repeater.plugin.jdbc.call.Sql;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The JDBC objects that one session follows, by identity, and the responses it has yet to finish.
 */
final class Ledger {
  final Session session;

  private final IdentityHashMap<Object, Entry> followed = new IdentityHashMap<>(4);
  private final List<Execution> executions = new ArrayList<>();
  private final List<Object> sources = new ArrayList<>(1);
  private @Nullable Set<String> asked;
  private int additions;

  /** Read without the lock: it is immutable, and a stale one only misses. */
  private @Nullable Entry last;

  private Ledger(Session session) {
    this.session = session;
    session.onClose(this::finish);
  }

  static Ledger of(Invocation invocation) {
    return invocation.task().session().state(Ledger.class, Ledger::new);
  }

  /** Returns what follows the invocation's target, unless the recording has been given up. */
  static @Nullable Object follower(Invocation invocation) {
    Ledger ledger = of(invocation);
    return ledger.session.capturing() ? ledger.find(invocation.target()) : null;
  }

  @Nullable Object find(@Nullable Object jdbcObject) {
    Entry recent = last;
    if (recent != null && recent.key == jdbcObject) {
      return recent.follower;
    }
    synchronized (this) {
      Entry found = followed.get(jdbcObject);
      if (found == null) {
        return null;
      }
      last = found;
      return found.follower;
    }
  }

  synchronized void follow(Object jdbcObject, Object follower) {
    last = new Entry(jdbcObject, follower);
    followed.put(jdbcObject, last);
    additions++;
  }

  synchronized void forget(Object jdbcObject) {
    followed.remove(jdbcObject);
    last = null;
  }

  /** Changes whenever another object is followed. */
  synchronized int additions() {
    return additions;
  }

  synchronized List<Rows> openRows() {
    List<Rows> open = new ArrayList<>();
    for (Entry entry : followed.values()) {
      if (entry.follower instanceof Rows) {
        open.add((Rows) entry.follower);
      }
    }
    return open;
  }

  synchronized int position(Object source) {
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i) == source) {
        return i;
      }
    }
    sources.add(source);
    return sources.size() - 1;
  }

  synchronized Execution track(SubCall call, Query query) {
    Execution execution = new Execution(this, call, query);
    executions.add(execution);
    return execution;
  }

  /** Begins the call for a housekeeping answer, unless the session already has it. */
  @Nullable Execution question(Task task, int source, String question) {
    synchronized (this) {
      asked = asked == null ? new HashSet<>() : asked;
      if (!asked.add(source == 0 ? question : source + question)) {
        return null;
      }
    }
    Query query = new Query(Sql.housekeeping(question));
    SubCall call = query.sql.begin(task);
    call.request().beginObject().field("params").beginList().number(source).end().end();
    call.end();
    return track(call, query);
  }

  void answer(Task task, int source, String question, @Nullable Object answer) {
    Execution execution = question(task, source, question);
    if (execution != null) {
      execution.answered(answer);
    }
  }

  void incomplete(String reason) {
    session.problem(Problem.Kind.INCOMPLETE, reason);
  }

  private synchronized void finish() {
    if (session.capturing()) {
      executions.forEach(Execution::finish);
    }
    // The session waits in a queue to be sent, and must not hold on to drivers' objects there.
    executions.clear();
    followed.clear();
    last = null;
  }

  private static final class Entry {
    final Object key;
    final Object follower;

    Entry(Object key, Object follower) {
      this.key = key;
      this.follower = follower;
    }
  }
}
