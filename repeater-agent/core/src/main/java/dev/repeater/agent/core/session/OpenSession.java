package dev.repeater.agent.core.session;

import dev.repeater.agent.api.Capture;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Effect;
import dev.repeater.model.Problem;
import dev.repeater.model.io.Budget;
import dev.repeater.model.io.Output;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What recording and replaying have in common: collecting calls until the last task has ended. */
public abstract class OpenSession implements Session {
  /** How long tasks may outlive the entry call. */
  private static final long GRACE_SECONDS = 10;

  /** What a call costs beyond its text and payloads. */
  private static final int CALL_BYTES = 256;

  private static final Object[] NO_STATES = {};

  private final Sessions sessions;
  private final long startNanos = System.nanoTime();
  private final Budget budget = new Buffers();
  private final SessionTask root;
  private final CapturedCall entry;
  private final List<CapturedCall> calls = new ArrayList<>();
  private final List<Runnable> closeActions = new ArrayList<>(2);

  /** Keys and their states in turn; replaced whole, so that reading takes no lock. */
  private volatile Object[] states = NO_STATES;

  private volatile long deadlineNanos;
  private volatile boolean closed;
  private volatile @Nullable String dropped;
  private volatile @Nullable Problem problem;
  private @Nullable Repeats repeats;
  private @Nullable Map<SessionTask, BooleanSupplier> lingering;
  private int openTasks = 1;
  private boolean closing;

  protected OpenSession(
      Sessions sessions, String kind, String codec, String endpoint, long timeoutNanos) {
    this.sessions = sessions;
    deadlineNanos = startNanos + timeoutNanos;
    root = new SessionTask(this, "");
    entry = new CapturedCall(root, kind, codec, endpoint, Effect.UNKNOWN);
  }

  /** Grants memory, or drops the session and refuses. */
  protected abstract boolean reserve(int bytes);

  /** Takes back memory that {@link #reserve} granted. */
  protected void refund(int bytes) {}

  /** Grants a buffer a new capacity, or drops the session and refuses. */
  protected boolean grant(Output buffer, int capacity) {
    return reserve(capacity - buffer.array().length);
  }

  protected void released(Output buffer) {
    refund(buffer.array().length);
  }

  /** Called once if the session is dropped, with its monitor held. */
  protected void abandoned(String reason) {}

  /** Called for each sub-call on the thread that makes it. */
  protected abstract void began(CapturedCall call);

  protected abstract @Nullable Call answer(CapturedCall call);

  protected abstract void drew(Draw draw);

  /** Called once, after which nothing is added. */
  protected abstract void finished();

  /** Starts the session and returns its first task. */
  public final Task open() {
    sessions.add(this);
    return root;
  }

  @Override
  public final Capture entry() {
    return entry;
  }

  @Override
  public final Output buffer() {
    return new Output(budget);
  }

  @Override
  public final boolean capturing() {
    return !closed && dropped == null;
  }

  @Override
  public final synchronized void problem(Problem.Kind kind, String detail) {
    if (!closed && problem == null) {
      problem = new Problem(kind, detail);
    }
  }

  @Override
  public final synchronized void drop(String reason) {
    if (!closed && dropped == null) {
      dropped = reason;
      repeats = null;
      abandoned(reason);
    }
  }

  @Override
  public final <T> T state(Class<T> key, Function<Session, T> create) {
    Object found = find(key);
    return key.cast(found != null ? found : add(key, create));
  }

  private @Nullable Object find(Class<?> key) {
    Object[] known = states;
    for (int i = 0; i < known.length; i += 2) {
      if (known[i] == key) {
        return known[i + 1];
      }
    }
    return null;
  }

  private synchronized Object add(Class<?> key, Function<Session, ?> create) {
    Object state = find(key);
    if (state == null) {
      state = create.apply(this);
      Object[] known = states;
      Object[] more = new Object[known.length + 2];
      System.arraycopy(known, 0, more, 2, known.length);
      more[0] = key;
      more[1] = state;
      states = more;
    }
    return state;
  }

  @Override
  public final synchronized void onClose(Runnable action) {
    if (!closing) {
      closeActions.add(action);
    }
  }

  /** Lets go of what plugins keep for a session that has finished. */
  protected final synchronized void forgetStates() {
    states = NO_STATES;
    closeActions.clear();
  }

  /** Returns the reason given to {@link #drop}. */
  public final @Nullable String dropped() {
    return dropped;
  }

  protected final @Nullable Problem firstProblem() {
    return problem;
  }

  protected final boolean isClosed() {
    return closed;
  }

  protected final Call entryCall() {
    return entry.toBuilder().build();
  }

  /** Returns false if part of a call was refused, as what is written after the close is. */
  protected final boolean isWhole() {
    boolean whole = entry.isWhole();
    for (CapturedCall call : calls) {
      whole &= call.isWhole();
    }
    return whole;
  }

  /** Returns the sub-calls, once the session has finished. */
  protected final List<CapturedCall> calls() {
    return calls;
  }

  final boolean initialisesClass(String operation) {
    return sessions.initialisers.underWay(entry.operation(), operation);
  }

  final long micros() {
    return (System.nanoTime() - startNanos) / 1000;
  }

  final void add(CapturedCall call) {
    if (capturing() && reserve(CALL_BYTES + call.operation().length())) {
      began(call);
      synchronized (this) {
        if (capturing()) {
          calls.add(call);
        }
      }
    }
  }

  /** Takes a call out again, and returns whether it was still there to be taken. */
  final synchronized boolean remove(CapturedCall call) {
    int position = capturing() ? calls.lastIndexOf(call) : -1;
    if (position >= 0) {
      calls.remove(position);
      refund(CALL_BYTES + call.operation().length());
    }
    return position >= 0;
  }

  final synchronized @Nullable CapturedCall readBefore(CapturedCall read) {
    return repeats == null ? null : repeats.before(read);
  }

  final synchronized void noteRead(CapturedCall read) {
    if (capturing()) {
      repeats = repeats == null ? new Repeats() : repeats;
      repeats.note(read);
    }
  }

  final synchronized void taskStarted() {
    openTasks++;
  }

  final synchronized void mayLinger(SessionTask task, BooleanSupplier idle) {
    if (!closing && !task.ended()) {
      lingering = lingering == null ? new IdentityHashMap<>(2) : lingering;
      lingering.put(task, idle);
    }
  }

  /** Returns whether all unfinished tasks are idle services that have written nothing. */
  private synchronized boolean onlyServicesRemain() {
    Map<SessionTask, BooleanSupplier> services = lingering;
    lingering = null;
    return services != null
        && services.size() == openTasks
        && calls.stream().noneMatch(call -> !call.task().ended() && call.effect().mayWrite())
        && services.values().stream().allMatch(BooleanSupplier::getAsBoolean);
  }

  final void taskEnded(SessionTask task) {
    boolean last;
    synchronized (this) {
      last = --openTasks == 0;
      if (lingering != null) {
        lingering.remove(task);
      }
    }
    if (last) {
      close(false);
    } else if (task == root) {
      deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(GRACE_SECONDS);
    }
  }

  final void closeIfOverdue(long now) {
    long late = now - deadlineNanos;
    if (late > 0) {
      close(true);
    }
    if (late > TimeUnit.SECONDS.toNanos(GRACE_SECONDS) && !closed) {
      // Its closing broke off, on a thread that had run out of stack or heap.
      drop("memory");
      closed = true;
      sessions.remove(this);
      finished();
    }
  }

  private void close(boolean overdue) {
    synchronized (this) {
      if (closing) {
        return;
      }
      closing = true;
    }
    if (overdue && root.ended()) {
      if (!onlyServicesRemain()) {
        problem(
            Problem.Kind.TIMED_OUT,
            "a task was still unfinished " + GRACE_SECONDS + " seconds after the response");
      }
    } else if (overdue) {
      problem(Problem.Kind.TIMED_OUT, "the application did not answer in time");
      drop("too-slow");
    }
    for (Runnable action : closeActions) {
      try {
        action.run();
      } catch (OutOfMemoryError e) {
        drop("memory");
      } catch (RuntimeException | Error e) {
        // Whatever is thrown, the session must close, or its memory and the hooks are held for
        // good.
        drop("plugin-error");
      }
    }
    seal(overdue);
    sessions.remove(this);
    finished();
  }

  private synchronized void seal(boolean overdue) {
    if (overdue) {
      // A task that still runs may be halfway through writing a payload.
      calls.removeIf(call -> !call.task().ended());
    }
    if (!entry.ended() || calls.removeIf(call -> !call.ended())) {
      problem(Problem.Kind.INCOMPLETE, "a call began and never ended");
    }
    repeats = null;
    closed = true;
  }

  private final class Buffers implements Budget {
    @Override
    public boolean take(int bytes) {
      return reserve(bytes);
    }

    @Override
    public boolean grant(Output buffer, int capacity) {
      return OpenSession.this.grant(buffer, capacity);
    }

    @Override
    public void refund(Output buffer) {
      released(buffer);
    }

    @Override
    public void starved(OutOfMemoryError error) {
      drop("memory");
    }
  }
}
