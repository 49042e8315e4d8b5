package org.example.background;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.DefaultConsumer;
import com.rabbitmq.client.Envelope;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.jms.Connection;
import jakarta.jms.JMSContext;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/** Takes from queues and topics whose names start with the side that this JVM is on. */
@Component
class Consumers {
  private final String side;
  private final ActiveMQConnectionFactory jms;
  private final Connection connection;
  private final Channel channel;
  private final ConsumerFactory<?, ?> kafka;
  private final Consumer<?, ?> polling;
  private final List<Thread> loops = new ArrayList<>();

  Consumers(
      @Value("${side}") String side,
      @Value("${spring.activemq.broker-url}") String broker,
      ConnectionFactory rabbit,
      ConsumerFactory<?, ?> kafka)
      throws Exception {
    this.side = side;
    this.kafka = kafka;
    jms = new ActiveMQConnectionFactory(broker);
    connection = jms.createConnection();
    channel = rabbit.createConnection().createChannel(false);
    polling = kafka.createConsumer(side + "-poll", "");
  }

  @JmsListener(destination = "${side}-jms-container")
  void fromJms(String message) {
    Service.did("took " + message);
  }

  @RabbitListener(queues = "${side}-amqp-container")
  void fromRabbit(String message) {
    Service.did("took " + message);
  }

  @KafkaListener(topics = "${side}-kafka", groupId = "${side}-container")
  void fromKafka(String message) {
    Service.did("took " + message + "-container");
  }

  @PostConstruct
  void start() throws Exception {
    startJms();
    startRabbit();
    startKafka();
  }

  private void startJms() throws Exception {
    Session listening = connection.createSession();
    listening
        .createConsumer(listening.createQueue(side + "-jms-listener"))
        .setMessageListener(message -> Service.did("took jms-listener"));
    Session receiving = connection.createSession();
    MessageConsumer consumer =
        receiving.createConsumer(receiving.createQueue(side + "-jms-receive"));
    connection.start();
    loop(
        "JMS",
        () -> {
          while (consumer.receive() != null) {
            Service.did("took jms-receive");
          }
        });
    try (JMSContext context = jms.createContext()) {
      if (context
              .createConsumer(context.createQueue(side + "-jms-context"))
              .receive(side.equals("old") ? 60_000 : 500)
          != null) {
        Service.did("took jms-context");
      }
    }
  }

  private void startRabbit() throws IOException {
    if (channel.basicGet(side + "-amqp-get", true) != null) {
      Service.did("took amqp-get");
    }
    DefaultConsumer consumer =
        new DefaultConsumer(channel) {
          @Override
          public void handleConsumeOk(String tag) {
            Service.did("subscribed");
          }

          @Override
          public void handleCancelOk(String tag) {
            Service.did("unsubscribed");
          }

          @Override
          public void handleDelivery(
              String tag, Envelope envelope, AMQP.BasicProperties properties, byte[] body) {
            Service.did("took amqp-consume");
          }
        };
    channel.basicConsume(side + "-amqp-consume", true, consumer);
    channel.basicCancel(channel.basicConsume(side + "-amqp-consume", true, consumer));
  }

  private void startKafka() {
    TopicPartition partition = new TopicPartition(side + "-kafka", 0);
    Properties automatic = new Properties();
    automatic.setProperty("enable.auto.commit", "true");
    try (Consumer<?, ?> seeking = kafka.createConsumer(side + "-seek", "", "", automatic)) {
      seeking.assign(List.of(partition));
      seeking.seek(partition, 1);
      seeking.commitSync(Map.of(partition, new OffsetAndMetadata(1)));
    }
    polling.subscribe(List.of(partition.topic()));
    loop(
        "Kafka",
        () -> {
          try {
            while (true) {
              polling.poll(Duration.ofHours(1)).forEach(message -> Service.did("took kafka-poll"));
              polling.commitSync();
            }
          } catch (WakeupException stopped) {
            polling.close();
          }
        });
  }

  private void loop(String name, Loop body) {
    Thread thread =
        new Thread(
            () -> {
              try {
                body.run();
                Service.did("ended the loop of " + name);
              } catch (Exception e) {
                throw new IllegalStateException("the loop of " + name + " crashed", e);
              }
            });
    loops.add(thread);
    thread.start();
  }

  @PreDestroy
  void stop() throws Exception {
    polling.wakeup();
    try {
      connection.close();
    } finally {
      for (Thread loop : loops) {
        loop.join();
      }
    }
  }

  private interface Loop {
    void run() throws Exception;
  }
}
