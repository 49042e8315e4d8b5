package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Invocation;
import javax.servlet.DispatcherType;
import javax.servlet.http.HttpServletResponse;

/** Sees the calls on the container's own response that open, discard or end its body. */
final class ResponseHook extends ExchangeHook {
  @Override
  boolean before(Invocation invocation, Exchange exchange) {
    String method = invocation.method();
    boolean sends = method.startsWith("send");
    if ((sends || method.equals("reset"))
        && exchange.request().getDispatcherType() == DispatcherType.INCLUDE) {
      return false;
    }
    // Some containers write the error page before sendError returns.
    if (sends && !keepsBuffer(invocation)) {
      synchronized (exchange) {
        exchange.output().discardUncommitted();
      }
    }
    if (!method.equals("sendError")) {
      exchange.ownIo(invocation);
    }
    return true;
  }

  @Override
  void after(Invocation invocation, Exchange exchange) {
    Object result = invocation.result();
    synchronized (exchange) {
      ResponseCopy output = exchange.output();
      if (invocation.thrown() != null) {
        if (invocation.method().equals("flushBuffer")) {
          output.writeFailed(invocation.thrown());
        }
        return;
      }
      switch (invocation.method()) {
        case "getWriter":
        case "getOutputStream":
          if (result != null) {
            output.opened(result);
            exchange.watch(result);
          }
          break;
        case "reset":
        case "resetBuffer":
          output.discard();
          break;
        case "sendError":
          Object status = invocation.argument(0);
          // Containers take an informational status here as a request to send interim headers.
          if (status instanceof Integer && (Integer) status >= HttpServletResponse.SC_OK) {
            Object message = invocation.argumentCount() > 1 ? invocation.argument(1) : null;
            output.sentError((Integer) status, message == null ? "" : message.toString());
          }
          break;
        case "sendRedirect":
        case "finish":
          output.closed();
          break;
        default:
      }
    }
  }

  private static boolean keepsBuffer(Invocation invocation) {
    int count = invocation.argumentCount();
    return count > 1 && Boolean.FALSE.equals(invocation.argument(count - 1));
  }
}
