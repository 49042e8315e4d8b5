package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Finds the stream beneath Undertow's reader, which is a plain one of the JDK. */
final class ReaderSourceHook implements Hook {
  @Override
  public void after(Invocation invocation) {
    Exchange exchange = Shared.EXCHANGES.strand().openingReader;
    Object stream = invocation.result();
    if (exchange != null && stream != null) {
      synchronized (exchange) {
        if (exchange.input().opened(stream)) {
          exchange.watch(stream);
        }
      }
    }
  }
}
