package org.example.background;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.ConnectionFactory;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.kafka.KafkaBroker;
import jakarta.jms.JMSContext;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupListing;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.qpid.server.SystemLauncher;
import org.h2.tools.Server;

/** A real database and three real brokers on loopback. Each side has its own tables and queues. */
final class Servers {
  static final List<String> JMS_QUEUES =
      List.of("jms-container", "jms-listener", "jms-receive", "jms-context");
  static final List<String> AMQP_QUEUES = List.of("amqp-container", "amqp-consume", "amqp-get");

  private final KafkaBroker kafka = new KafkaBroker();
  private final BrokerService activeMq = new BrokerService();
  private final SystemLauncher qpid = new SystemLauncher();
  private final int jmsPort = Jvm.freePort();
  private final int amqpPort = Jvm.freePort();
  private final Server database;
  private final com.rabbitmq.client.Connection amqp;
  private final Channel channel;

  Servers() throws Exception {
    System.setProperty("h2.bindAddress", "127.0.0.1");
    database = Server.createTcpServer("-tcpPort", "0", "-ifNotExists").start();
    activeMq.setPersistent(false);
    activeMq.setUseJmx(false);
    activeMq.setDataDirectory("target/activemq");
    activeMq.addConnector(jms());
    activeMq.start();
    qpid.startup(
        Map.of(
            "type",
            "Memory",
            "initialConfigurationLocation",
            Servers.class.getResource("/qpid.json").toString(),
            "startupLoggedToSystemOut",
            false,
            "context",
            Map.of("amqp.port", Integer.toString(amqpPort), "qpid.work_dir", "target/qpid")));
    ConnectionFactory factory = new ConnectionFactory();
    factory.setHost("127.0.0.1");
    factory.setPort(amqpPort);
    amqp = factory.newConnection();
    channel = amqp.createChannel();
  }

  /** Puts one message in each of a side's queues, and returns the service for that side. */
  Jvm.Builder service(String side, Stub stub) throws Exception {
    try (JMSContext context = new ActiveMQConnectionFactory(jms()).createContext()) {
      JMS_QUEUES.forEach(
          name -> context.createProducer().send(context.createQueue(side + "-" + name), name));
    }
    for (String name : AMQP_QUEUES) {
      channel.queueDeclare(side + "-" + name, false, false, false, null);
      var text = new AMQP.BasicProperties.Builder().contentType("text/plain").build();
      channel.basicPublish("", side + "-" + name, text, name.getBytes(UTF_8));
    }
    try (var producer =
        new KafkaProducer<>(kafkaSettings(), new StringSerializer(), new StringSerializer())) {
      producer.send(new ProducerRecord<>(side + "-kafka", "kafka")).get();
    }
    return Jvm.main(Service.class)
        .arguments(
            "--side=" + side,
            "--stub=http://" + stub.address(),
            "--database=" + url(side),
            "--jms=" + jms(),
            "--amqp=" + amqpPort,
            "--kafka=" + kafka.address());
  }

  List<String> brokerAddresses() {
    return List.of("127.0.0.1:" + jmsPort, "127.0.0.1:" + amqpPort);
  }

  String databaseAddress() {
    return "127.0.0.1:" + database.getPort();
  }

  /** Returns how many messages the broker has sent out, acknowledged or not. */
  long dispatchedByJms(String queue) throws Exception {
    return activeMq
        .getDestination(new ActiveMQQueue(queue))
        .getDestinationStatistics()
        .getDispatched()
        .getCount();
  }

  AMQP.Queue.DeclareOk amqpQueue(String queue) throws IOException {
    return channel.queueDeclarePassive(queue);
  }

  /** Returns the groups that have had a member or an offset. */
  List<String> kafkaGroups() throws Exception {
    try (Admin admin = Admin.create(kafkaSettings())) {
      return admin.listConsumerGroups().all().get().stream()
          .map(ConsumerGroupListing::groupId)
          .toList();
    }
  }

  List<Long> chores(String side) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url(side), "sa", "");
        ResultSet rows = connection.createStatement().executeQuery("select id from chore")) {
      List<Long> ids = new ArrayList<>();
      while (rows.next()) {
        ids.add(rows.getLong(1));
      }
      return ids;
    }
  }

  private String url(String side) {
    return "jdbc:h2:tcp://" + databaseAddress() + "/mem:" + side + ";DB_CLOSE_DELAY=-1";
  }

  private String jms() {
    return "tcp://127.0.0.1:" + jmsPort;
  }

  private Map<String, Object> kafkaSettings() {
    return Map.of("bootstrap.servers", kafka.address());
  }

  void stop() throws Exception {
    kafka.close();
    amqp.close();
    qpid.shutdown();
    activeMq.stop();
    database.stop();
  }
}
