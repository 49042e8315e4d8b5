package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;

/** Hooks Spring's listener containers, and the plain consumers of JMS, Kafka and RabbitMQ. */
public final class ConsumersPlugin implements Plugin {
  private static final String HOOKS = "dev.repeater.plugin.background.consumer.";

  @Override
  public String name() {
    return "consumers";
  }

  @Override
  public void declare(Declarations hooks) {
    if (!hooks.replaying()) {
      return;
    }
    hooks.hook(
        When.ALWAYS,
        Types.subtypesOf(
            "org.springframework.jms.listener.AbstractJmsListeningContainer",
            "org.springframework.amqp.rabbit.listener.AbstractMessageListenerContainer",
            "org.springframework.kafka.listener.AbstractMessageListenerContainer"),
        Methods.named("start").taking(),
        HOOKS + "ContainerHook");
    jms(hooks);
    kafka(hooks);
    rabbit(hooks);
  }

  private static void jms(Declarations hooks) {
    hooks.hook(
        When.ALWAYS,
        Types.subtypesOf(
            "javax.jms.Session",
            "javax.jms.JMSContext",
            "jakarta.jms.Session",
            "jakarta.jms.JMSContext"),
        Methods.named(
                "createConsumer",
                "createReceiver",
                "createSubscriber",
                "createDurableSubscriber",
                "createDurableConsumer",
                "createSharedConsumer",
                "createSharedDurableConsumer")
            .where(types -> !types.isEmpty())
            .withBridges(),
        HOOKS + "JmsHook");
    hooks.hook(
        When.ALWAYS,
        Types.named("org.apache.activemq.transport.AbstractInactivityMonitor"),
        Methods.named("doOnewaySend"),
        HOOKS + "KeepAliveHook");
  }

  private static void kafka(Declarations hooks) {
    hooks.hook(
        When.ALWAYS,
        Types.named("org.apache.kafka.clients.consumer.KafkaConsumer"),
        Methods.named("poll", "wakeup", "commitSync", "commitAsync"),
        HOOKS + "KafkaHook");
    hooks.hook(
        When.ALWAYS,
        Types.named("org.apache.kafka.common.config.AbstractConfig"),
        Methods.named("getBoolean"),
        HOOKS + "KafkaHook");
  }

  private static void rabbit(Declarations hooks) {
    // The other overloads lead to the longest.
    hooks.hook(
        When.ALWAYS,
        Types.named(RabbitHook.CHANNEL),
        Methods.named("basicConsume")
            .where(types -> types.size() == 7 && types.get(6).equals(RabbitHook.CONSUMER)),
        HOOKS + "RabbitHook");
    hooks.hook(
        When.ALWAYS,
        Types.named(RabbitHook.CHANNEL),
        Methods.named("basicGet", "basicCancel"),
        HOOKS + "RabbitHook");
    hooks.hook(
        When.ALWAYS,
        Types.named("com.rabbitmq.client.impl.HeartbeatSender$HeartbeatRunnable"),
        Methods.named("run"),
        HOOKS + "KeepAliveHook");
  }
}
