package dev.repeater.plugin.context;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.PerThread;
import dev.repeater.agent.api.Task;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows an item through a blocking queue to the application's own worker thread. The item's task
 * lasts until that thread comes back for more.
 *
 * <p>A queue is followed only once a worker has waited on it. Otherwise an object given back to a
 * pool, which nobody may take for hours, would hold its recording open.
 */
final class QueueHook implements Hook {
  private final Agent agent;
  private final Handoffs handoffs;
  private final PerThread<Taker> takers = PerThread.of(Taker::new);

  /** The queues that a worker waits on, and whether it takes their items one at a time. */
  private final Map<Object, Boolean> worked = Collections.synchronizedMap(new WeakHashMap<>());

  private volatile boolean anyWorked;

  QueueHook(Agent agent) {
    this.agent = agent;
    handoffs = new Handoffs(agent);
  }

  @Override
  public boolean before(Invocation call) {
    Object queue = call.target();
    if (gives(call)) {
      return give(call);
    } else if (call.method().equals("dequeue") || call.method().equals("unlinkFirst")) {
      return handoffs.any() && worked.containsKey(queue);
    }
    Taker taker = takers.get();
    if (waits(call) && taker.isWorker() && taker.mayWorkOn(queue)) {
      comeBack(taker, queue);
    } else if (taker.worksOn(queue)) {
      // What a worker gathers into a batch belongs to no one call, and depends on timing.
      finishItem(taker);
      taker.waiting = false;
      worked.put(queue, false);
    } else if (anyWorked && agent.task() != null) {
      // A queue that calls take from is a pool of objects, or carries answers back.
      worked.replace(queue, false);
    }
    // Never around a wait, which would keep a detached agent in the JVM until it ends.
    return call.method().equals("drainTo") && handoffs.any();
  }

  @Override
  public void after(Invocation call) {
    if (gives(call)) {
      if (call.thrown() != null || Boolean.FALSE.equals(call.result())) {
        handoffs.withdraw(call.argument(0));
      }
    } else if (call.method().equals("drainTo")) {
      Collection<?> drained = (Collection<?>) call.argument(0);
      if (drained != null) {
        drained.forEach(handoffs::withdraw);
      }
    } else if (takers.get().waiting && takers.get().worksOn(call.target())) {
      beginItem(takers.get(), handoffs.take(call.result()));
    } else {
      handoffs.withdraw(call.result());
    }
  }

  private static boolean gives(Invocation call) {
    return call.method().startsWith("put") || call.method().startsWith("offer");
  }

  private static boolean waits(Invocation call) {
    return call.method().startsWith("take")
        || (call.method().startsWith("poll") && call.argumentCount() > 0);
  }

  private boolean give(Invocation call) {
    Object item = call.argument(0);
    if (!anyWorked
        || item == null
        || takers.get().worksOn(call.target())
        || !Boolean.TRUE.equals(worked.get(call.target()))) {
      return false;
    }
    // A subclass may pass the item from one hooked method to another.
    call.own();
    handoffs.giveAside(item, call.task());
    return true;
  }

  private void comeBack(Taker taker, Object queue) {
    finishItem(taker);
    taker.waiting = true;
    if (!taker.worksOn(queue)) {
      taker.queue = new WeakReference<>(queue);
      worked.putIfAbsent(queue, true);
      anyWorked = true;
    }
    Task own = agent.task();
    if (own != null && own.session().capturing()) {
      own.mayLinger(new Idleness(Thread.currentThread()));
    }
  }

  private void beginItem(Taker taker, @Nullable Task item) {
    Task own = agent.task();
    if (item != null && own != null && own.session() == item.session()) {
      // The call that gave the item has started this worker too, and follows it already.
      item.end();
    } else if (item != null) {
      taker.item = item;
      taker.displaced = agent.enter(item);
    }
  }

  private void finishItem(Taker taker) {
    Task item = taker.item;
    if (item != null) {
      // A pool may have cleared the thread since, and given it other work.
      if (item.equals(agent.task())) {
        agent.enter(taker.displaced);
      }
      taker.item = null;
      taker.displaced = null;
      item.end();
    }
  }

  /** One thread's dealings with queues. */
  private static final class Taker {
    /** Whether it last asked its queue in a way that waits. */
    boolean waiting;

    @Nullable WeakReference<Object> queue;
    @Nullable Task item;
    @Nullable Task displaced;
    private @Nullable Boolean worker;

    boolean worksOn(Object other) {
      return queue != null && queue.get() == other;
    }

    /** A worker has one queue. From any other it borrows something, in the middle of an item. */
    boolean mayWorkOn(Object other) {
      return queue == null || queue.get() == null || worksOn(other);
    }

    /** Goes by the thread's first wait: a pool's or a container's thread is not a worker. */
    boolean isWorker() {
      if (worker == null) {
        // A virtual thread starts too cheaply for a look at the stack.
        worker =
            !Thread.currentThread().getClass().getName().equals(ContextPlugin.VIRTUAL_THREAD)
                && Arrays.stream(new Throwable().getStackTrace())
                    .noneMatch(Taker::isPoolOrContainer);
      }
      return worker;
    }

    private static boolean isPoolOrContainer(StackTraceElement frame) {
      return Upkeep.isLibrary(frame.getClassName())
          || (frame.getMethodName().equals("getTask")
              && frame.getClassName().endsWith("ThreadPoolExecutor"));
    }
  }
}
