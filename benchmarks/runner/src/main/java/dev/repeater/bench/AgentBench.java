package dev.repeater.bench;

import dev.repeater.harness.Api;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the agent costs an application, beside no agent and beside OpenTelemetry's. */
final class AgentBench {
  private static final int WARM_UP = 36_000;
  private static final int BURST = 40;
  private static final long PAUSE_NANOS = 20_000_000;
  private static final int ROUNDS = 5;
  private static final int REQUESTS = 5_000;

  private final Api recorded;
  private final Variant none = new Variant("no agent", jvm -> jvm);
  private final Variant recording;
  private final List<Variant> variants;

  AgentBench(RealServer server) {
    recorded = new Api(server, "reference");
    recording = new Variant("recording all", jvm -> server.attach(jvm, "app=reference,sample=all"));
    Path openTelemetry = Built.file("benchmarks/runner/target/opentelemetry-javaagent.jar");
    variants =
        List.of(
            none,
            recording,
            new Variant("not sampling", jvm -> server.attach(jvm, "app=idle,sample=none")),
            new Variant(
                "OpenTelemetry, no export",
                jvm ->
                    jvm.flags("-javaagent:" + openTelemetry)
                        .variable("OTEL_TRACES_EXPORTER", "none")
                        .variable("OTEL_METRICS_EXPORTER", "none")
                        .variable("OTEL_LOGS_EXPORTER", "none")));
  }

  void run() throws IOException {
    for (int round = 0; round < ROUNDS; round++) {
      for (Variant variant : variants) {
        try (Service service = new Service(variant.agent)) {
          variant.startMillis.add(service.startMillis());
        }
      }
    }
    List<Service> services = new ArrayList<>();
    try {
      for (Variant variant : variants) {
        Service service = new Service(variant.agent);
        services.add(service);
        warmUp(variant, service);
      }
      for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < variants.size(); i++) {
          measure(variants.get(i), services.get(i));
        }
      }
      long served = services.get(variants.indexOf(recording)).served();
      recorded.awaitRecordings(served);
      print(served);
    } finally {
      services.forEach(Service::close);
    }
  }

  /** Pauses often, or on few cores the JIT compiler is still at work during the rounds. */
  private void warmUp(Variant variant, Service service) {
    for (int sent = BURST; sent < WARM_UP; sent += BURST) {
      service.load(BURST);
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    load(variant, service, BURST);
  }

  private void measure(Variant variant, Service service) throws IOException {
    ProcessMeter meter = service.meter();
    long allocated = service.allocatedBytes();
    long written = meter.bytesWritten();
    long cpu = meter.cpuNanos();
    load(variant, service, REQUESTS);
    variant.cpuMicros.add((meter.cpuNanos() - cpu) / 1e3 / REQUESTS);
    variant.writtenBytes.add((double) (meter.bytesWritten() - written) / REQUESTS);
    variant.allocatedBytes.add((double) (service.allocatedBytes() - allocated) / REQUESTS);
    variant.residentMegabytes.add(meter.residentKilobytes() / 1024.0);
  }

  /** A round ends when the server holds every recording, so a dropped one fails the benchmark. */
  private void load(Variant variant, Service service, int requests) {
    service.load(requests);
    if (variant == recording) {
      recorded.awaitRecordings(service.served());
    }
  }

  private void print(long served) {
    row("", null, variant -> variant.name);
    row("CPU per request, us", null, variant -> variant.cpuMicros.spread());
    row("  over no agent", "+25%, +2%", variant -> variant.cpuMicros.percentOver(none.cpuMicros));
    row("Start-up, ms", null, variant -> variant.startMillis.spread());
    row("  over no agent", "+15%", variant -> variant.startMillis.percentOver(none.startMillis));
    row(
        "Allocated per request, bytes",
        "+25000, +0",
        variant -> extra(variant, v -> v.allocatedBytes));
    row("Sent per request, bytes", "+1500", variant -> extra(variant, v -> v.writtenBytes));
    row(
        "Resident outside the heap, MB",
        "+30",
        variant -> extra(variant, v -> v.residentMegabytes));
    System.out.printf("Stored %d recordings of %d requests.%n", recorded.recordings(), served);
  }

  private String extra(Variant variant, Function<Variant, Series> figure) {
    return String.format(
        Locale.ROOT, "%+.0f", figure.apply(variant).median() - figure.apply(none).median());
  }

  private void row(String title, @Nullable String target, Function<Variant, String> cell) {
    StringBuilder line = new StringBuilder(String.format("%-31s", title));
    variants.forEach(variant -> line.append(String.format("%-20s", cell.apply(variant))));
    System.out.println(target == null ? line : line + "target " + target);
  }

  private static final class Variant {
    final String name;
    final UnaryOperator<Jvm.Builder> agent;
    final Series cpuMicros = new Series();
    final Series startMillis = new Series();
    final Series allocatedBytes = new Series();
    final Series writtenBytes = new Series();
    final Series residentMegabytes = new Series();

    Variant(String name, UnaryOperator<Jvm.Builder> agent) {
      this.name = name;
      this.agent = agent;
    }
  }
}
