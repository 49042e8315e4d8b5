package dev.repeater.bench;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** One way to run the reference application. */
record Setup(String name, UnaryOperator<Jvm.Builder> agent) {
  static final Setup NO_AGENT = new Setup("no agent", jvm -> jvm);

  static Setup recordingAll(RealServer server) {
    return new Setup("recording all", jvm -> server.attach(jvm, "app=reference,sample=all"));
  }

  static Setup defaults(RealServer server) {
    return new Setup("default sampling", jvm -> server.attach(jvm, "app=defaults"));
  }

  static Setup notSampling(RealServer server) {
    return new Setup("not sampling", jvm -> server.attach(jvm, "app=idle,sample=none"));
  }

  static Setup openTelemetry() {
    Path jar = Built.file("benchmarks/runner/target/opentelemetry-javaagent.jar");
    return new Setup(
        "OpenTelemetry, no export",
        jvm ->
            jvm.flags("-javaagent:" + jar)
                .variable("OTEL_TRACES_EXPORTER", "none")
                .variable("OTEL_METRICS_EXPORTER", "none")
                .variable("OTEL_LOGS_EXPORTER", "none"));
  }

  Service start() {
    return new Service(agent);
  }
}
