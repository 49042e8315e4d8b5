package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Jvm;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.Sampling;
import java.util.List;

class PressureTest {
  @OnPlatforms
  void aFullHeapStopsRecordingUntilItHasRoomAgain(Platform platform) {
    String collector =
        switch (platform) {
          case JDK_8 -> "Parallel";
          case JDK_17 -> "Serial";
          case JDK_21 -> "G1";
          case JDK_25 -> "Z";
        };
    try (App app =
        platform
            .launch()
            .alone()
            .agent("sample=all")
            .with(Jvm.Builder::productionDefaults)
            .flags("-XX:TieredStopAtLevel=1", "-Xms256m", "-Xmx256m", "-XX:+Use" + collector + "GC")
            .start()) {
      app.record("/items/1");

      app.get("/strain/fill");
      app.jvm().awaitOutput("backing off \\(heap-pressure\\)");
      assertThat(app.get("/items/2")).isEqualTo("teapot");
      Tally.await(app, counts -> counts.of("dropped.heap-pressure") > 0);
      app.console().awaitHeartbeat(beat -> beat.troubles().toString().contains("heap-pressure"));

      app.get("/strain/ease");
      app.console().awaitHeartbeat(beat -> beat.troubles().isEmpty());
      app.record("/items/3");

      assertThat(app.console().recordings())
          .extracting(recording -> recording.entry().request().tree().get("path").text())
          .doesNotContain("/items/2");
      assertThat(app.jvm().output().lines().filter(line -> line.contains("heap-pressure")))
          .hasSize(2);
    }
  }

  @OnPlatforms(Platform.JDK_25)
  void aBusyCpuHoldsBackRatesButNotFirstCallsOrAll(Platform platform) {
    try (App app =
        platform.launch().agent("sample=1000/s").flags("-XX:ActiveProcessorCount=1").start()) {
      EndpointRule all = new EndpointRule(EndpointPattern.parse("/items/{id}"), Sampling.ALL);
      app.record("/items/1");
      app.console().configure(Settings.builder().endpoints(List.of(all)));
      app.get("/strain/spin");
      app.jvm().awaitOutput("backing off \\(cpu-pressure\\)");

      for (int i = 0; i < 7; i++) {
        app.get("/people/me");
        app.get("/items/1");
      }
      app.get("/strain/ease");
      app.jvm().awaitOutput("recovered from cpu-pressure");
      app.record("/people/me");

      assertThat(recordingsOf(app, "GET /items/{id}")).hasSize(8);
      assertThat(recordingsOf(app, "GET /people/me"))
          .extracting(Recording::weight)
          .containsExactly(1d, 1d, 1d, 1d, 1d, 3d);
      assertThat(Tally.now(app).of("dropped.cpu-pressure")).isEqualTo(2);
    }
  }

  private static List<Recording> recordingsOf(App app, String endpoint) {
    return app.console().recordings().stream()
        .filter(one -> one.endpoint().equals(endpoint))
        .toList();
  }
}
