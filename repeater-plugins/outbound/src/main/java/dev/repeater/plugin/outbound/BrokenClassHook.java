package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;

/** Tells the guard of a class whose initialiser failed, since the JVM never runs that again. */
final class BrokenClassHook implements Hook {
  private static final String LEAD = "Could not initialize class ";

  private final Guard guard;

  BrokenClassHook(Agent agent) {
    guard = agent.guard();
  }

  @Override
  public void after(Invocation call) {
    String message = String.valueOf(call.argument(0));
    if (message.startsWith(LEAD)) {
      guard.unusable(message.substring(LEAD.length()));
    }
  }
}
