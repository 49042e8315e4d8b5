package dev.repeater.harness.kafka;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One KRaft node in a JVM of its own, on free loopback ports. It creates topics on first use. */
public final class KafkaBroker implements AutoCloseable {
  private static final String CLUSTER = "cmVwZWF0ZXItdGVzdHMtMQ";

  private static final String SETTINGS =
      """
      process.roles=broker,controller
      node.id=1
      controller.quorum.voters=1@%2$s
      listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
      controller.listener.names=CONTROLLER
      log.dirs=%3$s
      log.cleaner.enable=false
      offsets.topic.replication.factor=1
      offsets.topic.num.partitions=1
      group.initial.rebalance.delay.ms=0
      """;

  private final String address = "127.0.0.1:" + Jvm.freePort();
  private final Jvm broker;

  /** Returns once the broker is starting; {@link #address} waits for it. */
  public KafkaBroker() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "kafka").toAbsolutePath();
    String settings =
        SETTINGS.formatted(address, "127.0.0.1:" + Jvm.freePort(), folder.resolve("data"));
    String file = Files.writeString(folder.resolve("server.properties"), settings).toString();
    String classPath = Files.readString(Built.file("e2e-tests/kafka/target/broker.classpath"));
    try (Jvm format =
        Jvm.main("kafka.tools.StorageTool", classPath)
            .arguments("format", "-t", CLUSTER, "-c", file)
            .start()) {
      if (format.awaitExit() != 0) {
        throw new IOException("Kafka's storage was not formatted:\n" + format.output());
      }
    }
    broker = Jvm.main("kafka.Kafka", classPath).flags("-Xmx512m").arguments(file).start();
  }

  /** Returns the value for {@code bootstrap.servers}. */
  public String address() {
    broker.awaitOutput("Kafka Server started");
    return address;
  }

  @Override
  public void close() {
    broker.close();
  }
}
