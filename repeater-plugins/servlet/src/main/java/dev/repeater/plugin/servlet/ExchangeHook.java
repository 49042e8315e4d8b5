package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hook on a request, a response or a stream, which runs only if an exchange owns that object. */
abstract class ExchangeHook implements Hook {
  abstract boolean before(Invocation invocation, Exchange exchange);

  abstract void after(Invocation invocation, Exchange exchange);

  @Override
  public final boolean before(Invocation invocation) {
    Exchange exchange = Shared.EXCHANGES.owning(invocation.target());
    invocation.keep(exchange);
    try {
      return exchange != null && before(invocation, exchange);
    } catch (RuntimeException | Error e) {
      spoil(exchange);
      throw e;
    }
  }

  @Override
  public final void after(Invocation invocation) {
    Exchange exchange = (Exchange) Objects.requireNonNull(invocation.kept());
    try {
      after(invocation, exchange);
    } catch (RuntimeException | Error e) {
      spoil(exchange);
      throw e;
    }
  }

  /** The agent drops the session of the thread's task, and this thread may have none. */
  private static void spoil(@Nullable Exchange exchange) {
    if (exchange != null) {
      exchange.task().session().drop("plugin-error");
    }
  }
}
