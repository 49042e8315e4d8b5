package dev.repeater.plugin.context;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Keeps a session from following the thread that a container starts for its own work. */
final class UpkeepHook implements Hook {
  @Override
  public boolean before(Invocation call) {
    Object work = call.argument(0);
    if (work != null && Upkeep.is(work)) {
      call.own();
    }
    return false;
  }
}
