package dev.repeater.plugin.context;

import dev.repeater.agent.api.Task;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait for a piece of work to start. Work is held weakly and by identity, and one
 * object may wait several times, as a lambda that captures nothing does.
 */
final class Handoffs {
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Map<Reference<?>, Deque<Task>> waiting = new HashMap<>();
  private volatile boolean empty = true;

  synchronized void give(Object work, Task task) {
    waiting.computeIfAbsent(new Key(work, collected), any -> new ArrayDeque<>(1)).add(task);
    tidy();
  }

  synchronized boolean holds(Object work) {
    return waiting.containsKey(new Key(work, null));
  }

  @Nullable Task take(Object work) {
    if (empty) {
      return null;
    }
    Key key = new Key(work, null);
    synchronized (this) {
      Deque<Task> tasks = waiting.get(key);
      Task task = tasks == null ? null : tasks.poll();
      if (tasks != null && tasks.isEmpty()) {
        waiting.remove(key);
      }
      tidy();
      return task;
    }
  }

  private void tidy() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      waiting.remove(gone);
    }
    empty = waiting.isEmpty();
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object work, @Nullable ReferenceQueue<Object> queue) {
      super(work, queue);
      hash = System.identityHashCode(work);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object work = get();
      return this == other || (work != null && other instanceof Key && ((Key) other).get() == work);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
