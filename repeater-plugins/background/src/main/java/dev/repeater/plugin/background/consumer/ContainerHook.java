package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.background.Members;

/** Leaves Spring's listener containers stopped. */
final class ContainerHook implements Hook {
  private final Refusals refusals;

  ContainerHook(Agent agent) {
    refusals = new Refusals(agent);
  }

  @Override
  public boolean before(Invocation call) {
    Object container = call.target();
    // This one takes only the answers to what its own template has sent.
    if (!container.getClass().getName().endsWith(".DirectReplyToMessageListenerContainer")) {
      call.returns(null);
      refusals.subscription(name(container));
    }
    return false;
  }

  private static String name(Object container) {
    for (Class<?> type = container.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().startsWith("org.springframework.kafka.")) {
        return "Kafka listener on "
            + Members.describe(container, "getContainerProperties", "getTopics");
      } else if (type.getName().startsWith("org.springframework.amqp.")) {
        return "RabbitMQ listener on " + Members.describe(container, "getQueueNames");
      }
    }
    return "JMS listener on " + Members.describe(container, "getDestinationName");
  }
}
