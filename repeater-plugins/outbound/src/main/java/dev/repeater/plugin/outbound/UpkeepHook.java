package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Keeps a recording from waiting for a thread that a client starts for itself. */
final class UpkeepHook implements Hook {
  @Override
  public boolean before(Invocation call) {
    call.own();
    return false;
  }
}
