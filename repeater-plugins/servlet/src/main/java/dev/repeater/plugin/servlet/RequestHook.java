package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Invocation;
import javax.servlet.AsyncContext;

/** Sees in which form the application asks the container's own request for its body. */
final class RequestHook extends ExchangeHook {
  @Override
  boolean before(Invocation invocation, Exchange exchange) {
    String method = invocation.method();
    if (method.equals("getReader")) {
      Shared.EXCHANGES.strand().openingReader = exchange;
    } else if (method.startsWith("getPar")) {
      synchronized (exchange) {
        if (!exchange
            .input()
            .beginParsing(method.equals("getParameter") ? invocation.argument(0) : null)) {
          return false;
        }
      }
      exchange.ownIo(invocation);
    }
    return true;
  }

  @Override
  void after(Invocation invocation, Exchange exchange) {
    String method = invocation.method();
    Object result = invocation.result();
    if (method.equals("startAsync")) {
      if (result instanceof AsyncContext) {
        exchange.startedAsync((AsyncContext) result);
      }
      return;
    }
    if (method.equals("getReader")) {
      Shared.EXCHANGES.strand().openingReader = null;
    }
    synchronized (exchange) {
      RequestCopy input = exchange.input();
      if (method.startsWith("getPar")) {
        input.endParsing(method.startsWith("getPart"), invocation.thrown() != null);
      } else if (result != null
          && (method.equals("getReader") ? input.openedReader(result) : input.opened(result))) {
        exchange.watch(result);
      }
    }
  }
}
