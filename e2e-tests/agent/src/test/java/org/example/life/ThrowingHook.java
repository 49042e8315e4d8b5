package org.example.life;

import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

final class ThrowingHook implements Hook {
  @Override
  public boolean before(Invocation invocation) {
    throw new UnsupportedOperationException();
  }
}
