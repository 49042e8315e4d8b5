package dev.repeater.bench;

import dev.repeater.harness.Api;
import dev.repeater.harness.RealServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the agent costs an application, beside no agent and beside OpenTelemetry's. */
final class AgentBench {
  private static final int ROUNDS = 5;

  private final Api recorded;
  private final Variant none = new Variant(Setup.NO_AGENT);
  private final Variant recording;
  private final List<Variant> variants;

  AgentBench(RealServer server) {
    recorded = new Api(server, "reference");
    recording = new Variant(Setup.recordingAll(server));
    variants =
        List.of(
            none,
            recording,
            new Variant(Setup.notSampling(server)),
            new Variant(Setup.openTelemetry()));
  }

  void run() throws IOException {
    List<Service> services = new ArrayList<>();
    try {
      variants.forEach(variant -> services.add(variant.setup.start()));
      Service.warmUp(services);
      settle(recording, services.get(variants.indexOf(recording)));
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

  private void measure(Variant variant, Service service) throws IOException {
    ProcessMeter meter = service.meter();
    long allocated = service.allocatedBytes();
    long written = meter.bytesWritten();
    variant.cpuMicros.add(service.cpuMicrosOfRound(() -> settle(variant, service)));
    variant.writtenBytes.add((double) (meter.bytesWritten() - written) / Service.ROUND);
    variant.allocatedBytes.add((double) (service.allocatedBytes() - allocated) / Service.ROUND);
    variant.residentMegabytes.add(meter.residentKilobytes() / 1024.0);
  }

  /** A round ends when the server holds every recording, so a dropped one fails the benchmark. */
  private void settle(Variant variant, Service service) {
    if (variant == recording) {
      recorded.awaitRecordings(service.served());
    }
  }

  private void print(long served) {
    row("", null, variant -> variant.setup.name());
    row("CPU per request, us", null, variant -> variant.cpuMicros.spread());
    row("  over no agent", "+25%, +2%", variant -> variant.cpuMicros.percentOver(none.cpuMicros));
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
    final Setup setup;
    final Series cpuMicros = new Series();
    final Series allocatedBytes = new Series();
    final Series writtenBytes = new Series();
    final Series residentMegabytes = new Series();

    Variant(Setup setup) {
      this.setup = setup;
    }
  }
}
