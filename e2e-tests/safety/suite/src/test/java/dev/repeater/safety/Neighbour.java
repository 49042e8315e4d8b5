package dev.repeater.safety;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.nio.file.Path;

/** Another vendor's agent in the same JVM. */
enum Neighbour {
  NONE,
  OPEN_TELEMETRY,
  JACOCO;

  /** The file, in a JVM's folder, that JaCoCo writes as the JVM exits. */
  static final String COVERAGE = "jacoco.exec";

  void addTo(Jvm.Builder jvm, Path folder) {
    switch (this) {
      case NONE -> {}
      case JACOCO -> jvm.flags(flag("jacoco") + "=destfile=" + folder.resolve(COVERAGE));
      case OPEN_TELEMETRY ->
          jvm.flags(flag("opentelemetry"))
              .variable("OTEL_EXPORTER_OTLP_ENDPOINT", Collector.SHARED.address())
              .variable("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf")
              .variable("OTEL_BSP_SCHEDULE_DELAY", "200")
              .variable("OTEL_METRICS_EXPORTER", "none")
              .variable("OTEL_LOGS_EXPORTER", "none")
              .variable("OTEL_RESOURCE_PROVIDERS_AWS_ENABLED", "false")
              .variable("OTEL_RESOURCE_PROVIDERS_AZURE_ENABLED", "false")
              .variable("OTEL_RESOURCE_PROVIDERS_GCP_ENABLED", "false");
    }
  }

  private static String flag(String name) {
    return "-javaagent:" + Built.file("e2e-tests/safety/suite/target/agents/" + name + ".jar");
  }
}
