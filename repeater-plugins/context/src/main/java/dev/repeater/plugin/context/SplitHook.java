package dev.repeater.plugin.context;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Draw;
import dev.repeater.model.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Has a replayed parallel stream split as the recorded one did. The size of its pieces comes from
 * the number of cores, and decides which task draws for which element.
 */
final class SplitHook implements Hook {
  private static final String SOURCE = "split";

  @Override
  public void after(Invocation call) {
    Task task = call.task();
    Long size = (Long) call.result();
    if (task.session().replayed() != null) {
      Value recorded = task.session().state(Recorded.class, Recorded::new).next(task);
      if (recorded != null) {
        call.returns(recorded.number().longValue());
      }
    } else if (size != null) {
      task.drew(SOURCE, "parallel stream", Value.of(size.longValue()));
    }
  }

  private static final class Recorded {
    private final Map<String, Deque<Value>> byTask = new HashMap<>();

    Recorded(Session session) {
      for (Draw draw : Objects.requireNonNull(session.replayed()).draws()) {
        if (draw.source().equals(SOURCE)) {
          byTask.computeIfAbsent(draw.task(), any -> new ArrayDeque<>()).add(draw.value());
        }
      }
    }

    synchronized @Nullable Value next(Task task) {
      Deque<Value> sizes = byTask.get(task.path());
      return sizes == null ? null : sizes.poll();
    }
  }
}
