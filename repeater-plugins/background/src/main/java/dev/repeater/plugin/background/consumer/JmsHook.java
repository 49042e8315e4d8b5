package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.background.Members;

/**
 * Hands out consumers that the broker never hears of. To silence a real one would not do: brokers
 * send it messages in advance, which other consumers then wait for.
 */
final class JmsHook implements Hook {
  private final Refusals refusals;

  JmsHook(Agent agent) {
    refusals = new Refusals(agent);
  }

  @Override
  public boolean before(Invocation call) throws ReflectiveOperationException {
    Object session = call.target();
    Object destination = call.argument(0);
    String api = call.parameterTypes().get(0).startsWith("javax.") ? "javax.jms." : "jakarta.jms.";
    // A temporary queue holds only the answers to what this connection has sent.
    if (destination == null
        || Members.typeNear(session, api + "TemporaryQueue").isInstance(destination)) {
      return false;
    }
    IdleConsumer consumer = new IdleConsumer(refusals, api, session, destination);
    refusals.subscription(consumer.toString());
    try {
      call.returns(consumer.proxy());
    } catch (IllegalArgumentException narrowerType) {
      call.fails(consumer.failure("JMS", "a replaying JVM takes no messages"));
    }
    return false;
  }
}
