package dev.repeater.plugin.context;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Keeps a session from following what a method starts, such as a pool's new worker. */
final class UnfollowedHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    invocation.own();
    return true;
  }
}
