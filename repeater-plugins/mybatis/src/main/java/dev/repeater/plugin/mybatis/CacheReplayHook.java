package dev.repeater.plugin.mybatis;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.ibatis.cache.CacheException;
import org.jspecify.annotations.Nullable;

/** Has the cache hit and miss as it did when recorded. The real one is neither read nor changed. */
final class CacheReplayHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Task task = invocation.task();
    try {
      invocation.returns(
          invocation.method().equals("getObject") ? find(task, new Lookup(invocation)) : null);
    } catch (IOException | ClassNotFoundException | RuntimeException e) {
      String detail =
          "a value of MyBatis's second-level cache could not be restored: "
              + e.getClass().getName();
      task.session().problem(Problem.Kind.NOT_RESTORABLE, detail);
      invocation.fails(new CacheException("Repeater: " + detail));
    }
    return false;
  }

  private static @Nullable Object find(Task task, Lookup lookup)
      throws IOException, ClassNotFoundException {
    // A look-up that was not recorded misses, and its SQL is then judged like any other.
    Call expected = task.session().state(Unused.class, Unused::new).take(lookup);
    Call answer = expected == null ? null : lookup.begin(task, expected.effect()).answer();
    Payload response = answer == null ? null : answer.response();
    if (answer == null || response == null || answer.effect() == Effect.HOUSEKEEPING) {
      return null;
    }
    return Snapshot.restore(response.tree().get("replay"));
  }

  /** The recorded look-ups that the replay has not made yet. */
  private static final class Unused {
    private final List<Call> calls = new ArrayList<>();

    Unused(Session session) {
      Recording recording = session.replayed();
      if (recording != null) {
        recording.calls().stream()
            .filter(call -> call.kind().equals(Lookup.KIND))
            .forEach(calls::add);
      }
    }

    synchronized @Nullable Call take(Lookup lookup) {
      Payload request = Payload.of(Payload.TREE, lookup.key);
      for (int i = 0; i < calls.size(); i++) {
        Call call = calls.get(i);
        if (call.operation().equals(lookup.statementId) && call.request().equals(request)) {
          if (call.times() > 1) {
            calls.set(i, call.toBuilder().times(call.times() - 1).build());
          } else {
            calls.remove(i);
          }
          return call;
        }
      }
      return null;
    }
  }
}
