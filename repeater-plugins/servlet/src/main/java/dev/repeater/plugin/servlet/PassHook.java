package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/**
 * Marks the container's whole pass over a request on one thread. The servlet API never says that no
 * error page will follow a failed dispatch; the end of the pass does.
 */
final class PassHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    Strand strand = Shared.EXCHANGES.strand();
    if (strand.inPass || strand.dispatching) {
      return false;
    }
    strand.inPass = true;
    return true;
  }

  @Override
  public void after(Invocation invocation) {
    Strand strand = Shared.EXCHANGES.strand();
    strand.inPass = false;
    strand.finishParked();
  }
}
