package dev.repeater.agent.api;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * One value for each thread, in place of a {@link ThreadLocal}, whose values would keep the agent's
 * classes in the JVM for as long as any thread lives. A thread holds its value weakly and this
 * object holds it strongly, so the value goes when either does. It must not refer to its thread.
 */
public abstract class PerThread<T> {
  @SuppressWarnings("ThreadLocalUsage") // What a thread is left with is an empty reference.
  private final ThreadLocal<WeakReference<T>> handles = new ThreadLocal<>();

  private final Set<Anchor> anchors = ConcurrentHashMap.newKeySet();
  private final ReferenceQueue<Object> ended = new ReferenceQueue<>();
  private final AtomicBoolean sweeping = new AtomicBoolean();

  public static <T> PerThread<T> of(Supplier<T> initial) {
    return new PerThread<T>() {
      @Override
      protected T create() {
        return initial.get();
      }
    };
  }

  protected abstract T create();

  /** Returns this thread's value. Only a thread's first call allocates. */
  public final T get() {
    WeakReference<T> handle = handles.get();
    T value = handle == null ? null : handle.get();
    return value != null ? value : first();
  }

  private T first() {
    T value = create();
    WeakReference<T> handle = new WeakReference<>(value);
    // Set before the rest, which may run a hooked method that asks again.
    handles.set(handle);
    anchors.add(new Anchor(handle, value, ended));
    // One at a time, so that no thread queues for the queue's lock.
    if (sweeping.compareAndSet(false, true)) {
      try {
        for (Reference<?> gone = ended.poll(); gone != null; gone = ended.poll()) {
          anchors.remove(gone);
        }
      } finally {
        sweeping.set(false);
      }
    }
    return value;
  }

  /** Keeps a value until its thread has let go of the handle. */
  private static final class Anchor extends WeakReference<Object> {
    @SuppressWarnings("unused") // Holding it is the point.
    private final Object value;

    Anchor(Object handle, Object value, ReferenceQueue<Object> ended) {
      super(handle, ended);
      this.value = value;
    }
  }
}
