package dev.repeater.safety;

import static dev.repeater.safety.Platform.JDK_17;
import static dev.repeater.safety.Platform.JDK_21;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Jvm;
import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import io.opentelemetry.proto.trace.v1.Span;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.tools.ExecFileLoader;

/** OpenTelemetry and JaCoCo work beside the agent, whichever comes first, and it beside them. */
class NeighboursTest {
  static final String RELAY = "/neighbour/relay";

  private static final int LEGS = 6;

  @OnPlatforms(JDK_17)
  void spansKeepTheirParentsAcrossPools(Platform platform) {
    platform.passes(traced(platform.recorder()));
  }

  @OnPlatforms(JDK_21)
  void coverageIsOfTheClassesAsTheyWereBuilt(Platform platform) throws IOException {
    try (App recorder = platform.launch().agent("sample=all").start()) {
      platform.passes(recorder.record(RELAY));
      assertCovered(recorder);
    }
  }

  /** These JVMs also have no flag at all but the two agents'. */
  @OnPlatforms({JDK_17, JDK_21})
  void theOrderOfTheAgentsCanBeReversed(Platform platform) throws IOException {
    try (App recorder = reversed(platform).agent("sample=all").start();
        App replayer = reversed(platform).agent("mode=replay").start()) {
      assertPasses(platform == JDK_17 ? traced(recorder) : recorder.record(RELAY), replayer);
      for (App app : List.of(recorder, replayer)) {
        // OpenTelemetry's own append to the boot class path causes the one about sharing.
        assertThat(HostTest.warnings(app))
            .allMatch(line -> platform == JDK_17 && line.contains("Sharing is only supported"));
      }
      if (platform == JDK_21) {
        assertCovered(recorder);
      }
    }
  }

  @OnPlatforms({JDK_17, JDK_21})
  void onlyOneSideNeedHaveTheOtherAgent(Platform platform) {
    try (App recorder = platform.launch().alone().agent("sample=all").start();
        App replayer = platform.launch().alone().agent("mode=replay").start()) {
      for (String path : List.of(RELAY, "/core/generated", "/core/keys", "/core/expiry?ttl=1")) {
        assertPasses(recorder.record(path), platform.replayer());
        assertPasses(platform.record(path), replayer);
      }
    }
  }

  private static Launch reversed(Platform platform) {
    return platform.launch().repeaterFirst().with(Jvm.Builder::productionDefaults);
  }

  /** Records the relay, whose every query must be both in the recording and under its span. */
  private static Recording traced(App recorder) {
    String trace = Collector.KEPT + UUID.randomUUID().toString().replace("-", "").substring(8);
    String parent = "00-" + trace + "-b7ad6b7169203331-01";
    Recording recording =
        recorder.record(recorder.request(RELAY).header("traceparent", parent)).recording();

    assertThat(recording.traceId()).isEqualTo(trace);
    assertThat(recording.calls())
        .extracting(Call::operation)
        .filteredOn(operation -> operation.contains("_leg"))
        .hasSize(LEGS);
    List<Span> spans =
        await()
            .atMost(Jvm.PATIENCE)
            .until(
                () -> Collector.SHARED.spans(trace),
                all -> all.stream().anyMatch(NeighboursTest::isServer));
    Span server = spans.stream().filter(NeighboursTest::isServer).findFirst().orElseThrow();
    assertThat(spans)
        .filteredOn(span -> !isServer(span))
        .hasSize(LEGS)
        .allSatisfy(span -> assertThat(span.getParentSpanId()).isEqualTo(server.getSpanId()));
    return recording;
  }

  private static boolean isServer(Span span) {
    return span.getKind() == Span.SpanKind.SPAN_KIND_SERVER;
  }

  private static void assertPasses(Recording recording, App replayer) {
    Judgement judgement = Judge.judge(recording, replayer.replay(recording));

    assertThat(recording.entry().error()).isNull();
    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.PASSED);
  }

  /** Stops the JVM. JaCoCo knows a class by a checksum of its bytes, which weaving would change. */
  private static void assertCovered(App app) throws IOException {
    app.jvm().signal("TERM");
    app.jvm().awaitExit();
    ExecFileLoader data = new ExecFileLoader();
    data.load(app.folder().resolve(Neighbour.COVERAGE).toFile());
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(data.getExecutionDataStore(), coverage)
        .analyzeAll(Packaging.jakartaApp().toFile());

    assertThat(coverage.getNoMatchClasses()).extracting(IClassCoverage::getName).isEmpty();
    assertThat(coverage.getClasses())
        .filteredOn(covered -> covered.getName().endsWith("neighbour/Relay"))
        .flatMap(IClassCoverage::getMethods)
        .filteredOn(method -> method.getName().equals("leg"))
        .singleElement()
        .satisfies(leg -> assertThat(leg.getLineCounter().getCoveredRatio()).isEqualTo(1));
  }
}
