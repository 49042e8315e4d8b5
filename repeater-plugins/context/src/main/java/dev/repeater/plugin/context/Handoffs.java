package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Task;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that wait for a piece of work to start. Work is held weakly and by identity, and one
 * object may wait several times, as a lambda that captures nothing does.
 *
 * <p>Asking about work that nothing waits for takes no lock. Every pool's threads ask, and a
 * carrier that waited for a lock along with its virtual threads would deadlock them.
 */
final class Handoffs {
  /** Work that is due later than this is no part of the request that scheduled it. */
  private static final long LONGEST_DELAY_MILLIS = TimeUnit.SECONDS.toMillis(5);

  private final Agent agent;
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Map<Reference<?>, Deque<Task>> waiting = new ConcurrentHashMap<>();
  private final Map<Reference<?>, Task> fenced = new ConcurrentHashMap<>();

  Handoffs(Agent agent) {
    this.agent = agent;
  }

  /** Has the next run of the work be a task of the parent's, and returns whether it will. */
  boolean give(Object work, Task parent) {
    return follows(parent) && add(work, parent.fork());
  }

  /** Gives a thread, which may turn out to be a service that never ends. */
  boolean giveThread(Thread thread, Task parent) {
    if (!follows(parent)) {
      return false;
    }
    Task task = parent.fork();
    task.mayLinger(new Idleness(thread));
    return add(thread, task);
  }

  /** Gives work that another process may not have followed. */
  void giveAside(Object work, Task parent) {
    if (follows(parent)) {
      add(work, parent.forkAside());
    }
  }

  /**
   * A replay follows even what comes too late, to keep it from real dependencies. What start-up
   * hands on is background work, whichever call it happens in.
   */
  private boolean follows(Task parent) {
    return (agent.replaying() || parent.session().capturing()) && !parent.initialising();
  }

  private synchronized boolean add(Object work, Task task) {
    Deque<Task> tasks =
        waiting.computeIfAbsent(
            new Key(Wrappers.inside(work), collected), any -> new ArrayDeque<>(1));
    // Work that lives for ever would otherwise keep a task for each run that a pool has discarded.
    while (!agent.replaying() && !tasks.isEmpty() && !tasks.element().session().capturing()) {
      tasks.remove();
    }
    tasks.add(task);
    tidy();
    return true;
  }

  boolean any() {
    return !waiting.isEmpty();
  }

  /** Gives work that is due once and soon, and fences any other. */
  void schedule(Object work, Task parent, long delayMillis, boolean periodic) {
    if (!periodic && delayMillis <= LONGEST_DELAY_MILLIS) {
      give(work, parent);
    } else if (agent.replaying() && !agent.guard().initialising()) {
      fence(work);
    }
  }

  /** Leaves work out of the session. In a replay, every run of it finds its calls refused. */
  private void fence(Object work) {
    Task fence = agent.fence();
    if (fence != null) {
      synchronized (this) {
        fenced.put(new Key(Wrappers.inside(work), collected), fence);
        tidy();
      }
    }
  }

  boolean holds(Object work) {
    return waiting.containsKey(new Key(Wrappers.inside(work), null));
  }

  /** Returns the task for one run of the work, which the caller must end. */
  @Nullable Task take(@Nullable Object work) {
    if (work == null || (waiting.isEmpty() && fenced.isEmpty())) {
      return null;
    }
    Key key = new Key(Wrappers.inside(work), null);
    return waiting.containsKey(key) ? takeWaiting(key) : fenced.get(key);
  }

  /** Ends the task of work that will not run. */
  void withdraw(@Nullable Object work) {
    Task task = take(work);
    if (task != null) {
      task.end();
    }
  }

  private synchronized @Nullable Task takeWaiting(Key key) {
    Deque<Task> tasks = waiting.get(key);
    if (tasks == null) {
      return null;
    }
    Task task = next(tasks);
    if (tasks.isEmpty()) {
      waiting.remove(key);
    }
    tidy();
    return task;
  }

  /** A run that some queue has lost must not leave every later one with its forerunner's task. */
  private static Task next(Deque<Task> tasks) {
    for (Iterator<Task> each = tasks.iterator(); each.hasNext(); ) {
      Task task = each.next();
      if (task.session().capturing()) {
        each.remove();
        return task;
      }
    }
    return tasks.remove();
  }

  private void tidy() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      waiting.remove(gone);
      fenced.remove(gone);
    }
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
