package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Payload;
import java.io.IOException;
import java.util.Objects;
import javax.servlet.DispatcherType;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;

/** Opens or resumes an exchange at the outermost filter chain or servlet on a thread. */
final class DispatchHook implements Hook {
  private final Agent agent;
  private final boolean replaying;
  private final Router router = new Router();

  DispatchHook(Agent agent) {
    this.agent = agent;
    this.replaying = agent.replaying();
  }

  @Override
  public boolean before(Invocation invocation) {
    Strand strand = Shared.EXCHANGES.strand();
    if (strand.dispatching) {
      noteServlet(strand, invocation);
      return false;
    }
    Object first = invocation.argument(0);
    Object second = invocation.argument(1);
    if (!(first instanceof HttpServletRequest && second instanceof HttpServletResponse)) {
      return false;
    }
    HttpServletRequest request = (HttpServletRequest) first;
    HttpServletResponse response = (HttpServletResponse) second;
    DispatcherType type = request.getDispatcherType();
    Exchange exchange;
    if (type != DispatcherType.REQUEST && strand.parked != null) {
      exchange = strand.parked;
      strand.parked = null;
    } else {
      strand.finishParked();
      exchange = Shared.EXCHANGES.serving(request);
    }
    if (exchange == null && type == DispatcherType.REQUEST) {
      String ticket = replaying ? request.getHeader(LoopbackDriver.TICKET) : null;
      if (replaying && ticket == null && !LiveTraffic.isHealthCheck(request)) {
        return refuse(invocation, response);
      }
      Task task = replaying ? claim(ticket) : sample(strand, request);
      if (task != null && !replaying && !strand.inPass && insideAFilter()) {
        task.session().drop("under-way");
        task.end();
        task = null;
      }
      exchange = task == null ? null : open(task, request, response);
      if (exchange == null && ticket != null) {
        invocation.returns(null);
        response.setStatus(HttpServletResponse.SC_GONE);
        response.setHeader(LoopbackDriver.REFUSED, "the ticket is not valid");
        return false;
      }
    }
    if (exchange != null) {
      exchange.enter(type);
    }
    strand.current = exchange;
    // An unsampled request gets no task, even one that the container's executor carried here.
    strand.displaced = agent.enter(exchange == null ? null : exchange.task());
    strand.dispatching = true;
    noteServlet(strand, invocation);
    invocation.keep(strand);
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Strand strand = (Strand) Objects.requireNonNull(invocation.kept());
    Exchange exchange = strand.current;
    strand.dispatching = false;
    strand.current = null;
    agent.enter(strand.displaced);
    strand.displaced = null;
    try {
      reportRoute(strand, invocation);
    } finally {
      if (exchange != null) {
        exchange.leave(invocation.thrown(), strand);
      }
    }
  }

  private static void noteServlet(Strand strand, Invocation invocation) {
    if (strand.arrived && invocation.method().equals("service")) {
      ServletRequest request = (ServletRequest) Objects.requireNonNull(invocation.argument(0));
      Router.reaching(invocation.target(), request, strand);
    }
  }

  private void reportRoute(Strand strand, Invocation invocation) {
    Entrance entrance = strand.entrance;
    if (strand.arrived && entrance != null) {
      strand.arrived = false;
      ServletRequest request = (ServletRequest) Objects.requireNonNull(invocation.argument(0));
      ServletResponse response = (ServletResponse) Objects.requireNonNull(invocation.argument(1));
      int status =
          invocation.thrown() != null
              ? HttpServletResponse.SC_INTERNAL_SERVER_ERROR
              : ((HttpServletResponse) Exchanges.unwrap(response)).getStatus();
      router.report((HttpServletRequest) Exchanges.unwrap(request), status, strand, entrance);
    }
  }

  private boolean refuse(Invocation invocation, HttpServletResponse response) {
    invocation.returns(null);
    try {
      LiveTraffic.refuse(agent.guard(), response);
    } catch (IOException | IllegalStateException ignored) {
      // The client has gone. Were the hook to throw, the request would be served.
    }
    return false;
  }

  /** A request that was under way when the hooks began to run is first met in mid-chain. */
  private static boolean insideAFilter() {
    boolean pastHookedMethod = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (pastHookedMethod && frame.getMethodName().equals("doFilter")) {
        return true;
      }
      String method = frame.getMethodName();
      pastHookedMethod = pastHookedMethod || method.equals("doFilter") || method.equals("service");
    }
    return false;
  }

  private @Nullable Task claim(@Nullable String ticket) {
    return ticket == null ? null : agent.claim(ticket);
  }

  private @Nullable Task sample(Strand strand, HttpServletRequest request) {
    if (strand.entrance == null) {
      strand.entrance = Objects.requireNonNull(agent.entrance(ServletPlugin.KIND, Payload.HTTP));
    }
    // The request's own getContextPath gives the client's spelling, and allocates to find it.
    String context = request.getServletContext().getContextPath();
    Task task = strand.entrance.arrive(request.getMethod(), context, request.getRequestURI());
    strand.arrive(strand.entrance.awaitsRoute());
    return task;
  }

  private @Nullable Exchange open(
      Task task, HttpServletRequest request, HttpServletResponse response) {
    String reason = Exchange.UPGRADE;
    try {
      if (!"websocket".equalsIgnoreCase(request.getHeader("upgrade"))) {
        return Exchange.open(
            agent,
            task,
            (HttpServletRequest) Exchanges.unwrap(request),
            (HttpServletResponse) Exchanges.unwrap(response));
      }
    } catch (RuntimeException e) {
      agent.warn("an HTTP request could not be captured: " + e.getClass().getName());
      reason = Exchange.UNREADABLE;
    }
    task.session().drop(reason);
    task.end();
    return null;
  }
}
