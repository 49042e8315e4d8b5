package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import java.util.Objects;

/** A hook on a request, a response or a stream, which runs only if an exchange owns that object. */
abstract class ExchangeHook implements Hook {
  abstract boolean before(Invocation invocation, Exchange exchange);

  abstract void after(Invocation invocation, Exchange exchange);

  @Override
  public final boolean before(Invocation invocation) {
    Exchange exchange = Shared.EXCHANGES.owning(invocation.target());
    invocation.keep(exchange);
    return exchange != null && before(invocation, exchange);
  }

  @Override
  public final void after(Invocation invocation) {
    after(invocation, (Exchange) Objects.requireNonNull(invocation.kept()));
  }
}
