package dev.repeater.plugin.mybatis;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.SubCall;
import dev.repeater.model.Effect;
import dev.repeater.model.Problem;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;

/** Records each look into the cache, with a snapshot of what it held. */
final class CacheRecordHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    // A cache may be remote, and a replay will make none of its calls.
    invocation.own();
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Session session = invocation.task().session();
    if (!invocation.method().equals("getObject") || !session.capturing()) {
      return;
    }
    if (invocation.thrown() != null) {
      session.problem(Problem.Kind.INCOMPLETE, "MyBatis's second-level cache failed");
      return;
    }
    Object found = invocation.result();
    // A miss is kept only for its place among the hits of the same key.
    Effect effect = found == null ? Effect.HOUSEKEEPING : Effect.READ;
    SubCall call = new Lookup(invocation).begin(invocation.task(), effect);
    call.end();
    // A hit is copied each time: the cache hands out objects that their users may change.
    if (found == null && call.repeats(effect)) {
      return;
    }
    ValueWriter response = call.response().beginObject().field("hit").bool(found != null);
    if (found != null) {
      Output draft = session.buffer();
      try {
        Snapshot.take(found, draft).writeTo(response.field("replay"));
      } catch (IOException | RuntimeException | StackOverflowError e) {
        session.problem(
            Problem.Kind.NOT_RESTORABLE,
            "a value in MyBatis's second-level cache could not be copied");
      } finally {
        draft.release();
      }
    }
    response.end();
    call.endRead();
  }
}
