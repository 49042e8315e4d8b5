package dev.repeater.plugin.context;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Has a task be initialising for as long as a method runs. */
final class LazyHook implements Hook {
  @Override
  public boolean before(Invocation call) {
    return !call.task().initialising(true);
  }

  @Override
  public void after(Invocation call) {
    call.task().initialising(false);
  }
}
