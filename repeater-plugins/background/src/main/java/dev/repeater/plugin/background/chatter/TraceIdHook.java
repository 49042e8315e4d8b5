package dev.repeater.plugin.background.chatter;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Draw;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows a replayed call the trace and span ids that the recorded one saw, since applications put
 * them in responses and rows. They are caught where they are read: a tracing agent has made them
 * before the call begins.
 */
final class TraceIdHook implements Hook {
  private static final String SOURCE = "tracer";

  /** The call's own span and its parent come first. Later ones are mostly those of sub-calls. */
  private static final int MOST_IDS = 4;

  @Override
  public void after(Invocation call) {
    String id = (String) call.result();
    // Zeros stand for no trace.
    if (id != null && !id.startsWith("0000000000000000")) {
      Task task = call.task();
      boolean span = call.method().equals("getSpanId") || call.method().equals("spanIdString");
      Ids ids = task.session().state(Ids.class, Ids::new);
      call.returns(span ? ids.spans.shown(task, id) : ids.traces.shown(task, id));
    }
  }

  private static final class Ids {
    final Series traces;
    final Series spans;

    Ids(Session session) {
      traces = new Series("trace", session.replayed());
      spans = new Series("span", session.replayed());
    }
  }

  /** Ids of one kind, paired in the order in which they were first read. */
  private static final class Series {
    private final String name;
    private final Map<String, String> shown = new HashMap<>(4);
    private final Deque<String> unused = new ArrayDeque<>(MOST_IDS);

    Series(String name, @Nullable Recording replayed) {
      this.name = name;
      if (replayed != null) {
        for (Draw draw : replayed.draws()) {
          if (draw.source().equals(SOURCE) && draw.site().equals(name)) {
            unused.add(draw.value().text());
          }
        }
      }
    }

    synchronized String shown(Task task, String id) {
      if (!shown.containsKey(id) && !shown.containsValue(id) && shown.size() < MOST_IDS) {
        task.drew(SOURCE, name, Value.of(id));
        // An id that came in a header is the same in both.
        shown.put(id, unused.isEmpty() || unused.remove(id) ? id : unused.remove());
      }
      return shown.getOrDefault(id, id);
    }
  }
}
