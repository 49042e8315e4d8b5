package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import javax.servlet.ServletRequest;

/** A forward discards what was written so far, in some containers behind the response's back. */
final class ForwardHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Object request = invocation.argument(0);
    Exchange exchange = request == null ? null : Shared.EXCHANGES.serving((ServletRequest) request);
    if (exchange != null) {
      synchronized (exchange) {
        exchange.output().discardUncommitted();
      }
    }
    return false;
  }
}
