package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Session;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Recording;
import java.util.ArrayList;
import java.util.List;
import javax.servlet.AsyncContext;
import javax.servlet.AsyncEvent;
import javax.servlet.DispatcherType;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;

/**
 * One sampled or replayed request, from its first dispatch until its response is whole. Its monitor
 * also guards its {@link RequestCopy} and {@link ResponseCopy}.
 */
final class Exchange {
  static final String UPGRADE = "upgrade";
  static final String UNREADABLE = "not-capturable";
  static final String BROKEN = "client-gone";

  private final Agent agent;
  private final Task task;
  private final Session session;
  private final HttpServletRequest request;
  private final HttpServletResponse response;
  private final @Nullable RecordedRequest recorded;
  private final RequestCopy input;
  private final ResponseCopy output;
  private final List<Object> watched = new ArrayList<>(6);
  private @Nullable Throwable thrown;
  private int dispatches;
  private boolean awaitingCompletion;
  private boolean finished;
  private volatile boolean nonBlocking;

  private Exchange(
      Agent agent, Task task, HttpServletRequest request, HttpServletResponse response) {
    this.agent = agent;
    this.task = task;
    this.session = task.session();
    this.request = request;
    this.response = response;
    Recording recording = session.replayed();
    recorded = recording == null ? null : new RecordedRequest(recording.entry());
    input = new RequestCopy(session, request, recorded);
    output = new ResponseCopy(session, response, request.getMethod());
  }

  static Exchange open(
      Agent agent, Task task, HttpServletRequest request, HttpServletResponse response) {
    Exchange exchange = new Exchange(agent, task, request, response);
    exchange.session.onClose(exchange::sessionClosed);
    return exchange;
  }

  Task task() {
    return task;
  }

  HttpServletRequest request() {
    return request;
  }

  @Nullable RecordedRequest recorded() {
    return recorded;
  }

  RequestCopy input() {
    return input;
  }

  ResponseCopy output() {
    return output;
  }

  /** Returns a task for work that the container will run on the application's behalf. */
  Task fork() {
    Task current = agent.task();
    return (current != null && current.session() == session ? current : task).fork();
  }

  /** Notes that the container may now call the application back from inside a read or a write. */
  void becameNonBlocking() {
    nonBlocking = true;
  }

  /** Leaves the container's own clock reads and threads out of the session for this call. */
  void ownIo(Invocation invocation) {
    if (!nonBlocking) {
      invocation.own();
    }
  }

  /** Has the hooks find this exchange by one of the container's objects. */
  synchronized void watch(Object object) {
    for (Object known : watched) {
      if (known == object) {
        return;
      }
    }
    if ((dispatches > 0 || awaitingCompletion) && (!finished || recorded != null)) {
      watched.add(object);
      Shared.EXCHANGES.add(object, this);
    }
  }

  synchronized void enter(DispatcherType type) {
    dispatches++;
    watch(request);
    watch(response);
    if (type == DispatcherType.ERROR) {
      output.beginErrorPage();
    }
  }

  /** Ends a dispatch. */
  void leave(@Nullable Throwable escaped, Strand strand) {
    synchronized (this) {
      if (thrown == null) {
        thrown = escaped;
      }
      if (--dispatches > 0 || awaitingCompletion) {
        return;
      }
      if (escaped != null) {
        output.failed();
      }
    }
    conclude(escaped != null, strand);
  }

  /** Keeps the exchange open until the container completes it. */
  void startedAsync(AsyncContext context) {
    context.addListener(new Completion());
    synchronized (this) {
      awaitingCompletion = true;
    }
  }

  /** Ends an exchange that has settled. The container may have recycled its objects by now. */
  void finish() {
    synchronized (this) {
      if (!finished) {
        finished = true;
        if (thrown != null) {
          session.entry().threw(thrown);
        }
        session.entry().end();
      }
    }
    task.end();
  }

  /** Writes down the request and the response as they stand, and lets go of the container. */
  private void settle() {
    try {
      if (!finished && session.capturing()) {
        input.collect();
        input.write();
        output.write();
      }
    } catch (RuntimeException e) {
      agent.warn("an HTTP response could not be captured: " + e.getClass().getName());
      session.drop(UNREADABLE);
    } finally {
      release();
    }
  }

  private void release() {
    for (Object object : watched) {
      Shared.EXCHANGES.remove(object, this);
    }
    watched.clear();
  }

  private void completed() {
    synchronized (this) {
      boolean awaited = awaitingCompletion;
      awaitingCompletion = false;
      if (dispatches > 0 || !awaited) {
        return;
      }
    }
    // Tomcat reports completion before it dispatches the error page for sendError.
    conclude(false, Shared.EXCHANGES.strand());
  }

  /** Finishes, unless the container's pass on this thread may yet bring an error page. */
  private void conclude(boolean threw, Strand strand) {
    boolean failed;
    synchronized (this) {
      failed = threw || output.sentError();
      settle();
    }
    if (failed && strand.inPass && !strand.dispatching) {
      strand.finishParked();
      strand.parked = this;
    } else {
      finish();
    }
  }

  /** The session met its deadline while the container may still be at work. */
  private synchronized void sessionClosed() {
    if (finished) {
      return;
    }
    finished = true;
    // A replayed request stays known, so that its later dispatches are not served for real.
    if (recorded == null) {
      release();
    }
  }

  private final class Completion implements OwnListener {
    @Override
    public void onComplete(AsyncEvent event) {
      completed();
    }

    @Override
    public void onTimeout(AsyncEvent event) {}

    @Override
    public void onError(AsyncEvent event) {}

    @Override
    public void onStartAsync(AsyncEvent event) {}
  }
}
