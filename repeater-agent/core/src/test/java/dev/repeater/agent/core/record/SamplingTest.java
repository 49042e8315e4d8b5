package dev.repeater.agent.core.record;

import static dev.repeater.agent.core.record.Bench.patterns;
import static dev.repeater.agent.core.record.Bench.rules;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.Sampling;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplingTest {
  private static final long MILLISECOND = 1_000_000;

  @Test
  void aHotEndpointGetsItsQuotaAndLeavesARareOneItsOwn() {
    Bench bench = new Bench("").connect(rules());
    for (int ms = 0; ms <= 60_004; ms++) {
      bench.nanos = ms * MILLISECOND;
      bench.get("/hot/" + ms, "/hot/{id}");
    }
    bench.get("/rare", "/rare");

    List<Recording> sent = bench.sent();
    assertThat(sent)
        .extracting(Recording::weight)
        .hasSize(16)
        .startsWith(1d, 1d, 1d, 1d, 1d, 6000d);
    assertThat(sent.stream().mapToDouble(Recording::weight).sum()).isEqualTo(60_006);
    assertThat(sent.get(15).endpoint()).isEqualTo("GET /rare");
  }

  @Test
  void aShareIsKeptAfterTheFirstCallsAndItsWeightsAddUp() {
    Bench bench = new Bench("sample=10%").connect(rules());
    for (int i = 0; i < 2005; i++) {
      bench.get("/a/" + i % 10, "/a/{id}");
    }

    List<Recording> sent = bench.sent();
    assertThat(sent).hasSizeBetween(203, 207);
    assertThat(sent.stream().mapToDouble(Recording::weight).sum()).isBetween(1985d, 2005d);
    assertThat(sent.stream().skip(5).map(each -> each.entry().request()).distinct()).hasSize(10);
  }

  @Test
  void theFirstRuleThatMatchesTheTemplateOrThePathApplies() {
    Bench bench = new Bench("sample=all");
    bench.connect(rules("/users/7=all", "GET /users/{name}=none").sample(Sampling.parse("1/h")));
    for (int i = 0; i < 8; i++) {
      List.of("/users/7", "/users/8").forEach(path -> bench.get(path, "/users/{name}"));
      bench.get("/other", "/other");
    }

    assertThat(bench.sentPaths())
        .hasSize(8 + 5)
        .containsOnly("/users/7", "/other")
        .filteredOn("/other"::equals)
        .hasSize(5);
  }

  @Test
  void aChangeAppliesAtOnceAndGrantsNoNewFirstCalls() {
    Bench bench = new Bench("sample=1/h").connect(rules());
    for (int i = 0; i < 9; i++) {
      bench.get("/a", "/a");
    }
    assertThat(bench.sent()).hasSize(5);

    bench.nanos += 1000 * MILLISECOND;
    bench.line.configure(rules("/b=all").sample(Sampling.parse("1/s")).build());
    bench.get("/a", "/a");
    bench.get("/a", "/a");

    assertThat(bench.sent()).extracting(Recording::weight).containsExactly(5d);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/app/users/1234",
        "/app/users/1234/",
        "/app//users///1234/cards",
        "/%61pp/users/%31234/cards",
        "/app;a=b/users;x/1234;jsessionid=1/cards",
        "/app/users/9/../1234/cards",
        "/app/users/1234/../cards",
        "/app/./users%2F1234/cards"
      })
  void noSpellingOfAnExcludedPathIsRecorded(String path) {
    for (String pattern : List.of("/users/1234/**", "/app/users/1234/**")) {
      Bench bench = new Bench("sample=all,exclude=" + pattern).connect(rules("/**=all"));
      bench.context = "/app";
      bench.get(path, "/users/{id}/**");
      bench.get("/app/users/12345/cards", "/users/{id}/**");

      assertThat(bench.sentPaths()).containsExactly("/app/users/12345/cards");
      assertThat(bench.counts.snapshot())
          .containsEntry("excluded", 1L)
          .containsEntry("sampled", 1L);
    }
  }

  @Test
  void aRequestIsExcludedByATemplateThatIsKnownOnlyAfterwards() {
    Bench bench = new Bench("sample=all").connect(rules().exclude(patterns("/vault/{key}")));
    bench.get("/shortcut", "/vault/{key}");
    bench.get("/shortcut", "/vault/{key}");

    assertThat(bench.sent()).isEmpty();
    assertThat(bench.counts.snapshot()).containsEntry("excluded", 2L).containsEntry("sampled", 0L);
  }

  @Test
  void aPatternForGetCoversHeadWhichRunsTheSameHandler() {
    Bench bench = new Bench("sample=all,exclude=GET /vault").connect(rules("GET /quiet=none"));

    assertThat(bench.entrance.arrive("HEAD", "", "/vault")).isNull();
    assertThat(bench.entrance.arrive("HEAD", "", "/quiet")).isNull();
    assertThat(bench.entrance.arrive("POST", "", "/vault")).isNotNull();
  }

  @Test
  void theAgentsOwnIncludeNarrowsTheConsoles() {
    Bench bench = new Bench("include=/a/**,include=/b").connect(rules().include(patterns("/*/x")));
    List.of("/a/x", "/a/y", "/b", "/c/x").forEach(path -> bench.get(path, path));

    assertThat(bench.sentPaths()).containsExactly("/a/x");
  }

  @Test
  void healthChecksAndStaticFilesAreLeftOutButNotTheirLookAlikes() {
    assertThat(assortedPaths(new Bench("sample=all").connect(rules("/**=all"))))
        .containsExactly("/patients/7/health", "/report.json", "/qr/7.png", "/chart.svg");
  }

  @Test
  void theDefaultExcludesCanBeLifted() {
    assertThat(assortedPaths(new Bench("default-excludes=false").connect(rules()))).hasSize(7);
    assertThat(assortedPaths(new Bench("").connect(rules().defaultExcludes(false)))).hasSize(7);
    assertThat(assortedPaths(new Bench("").connect(rules("/health=all", "/app.js=1/s"))))
        .hasSize(6)
        .contains("/health", "/app.js");
  }

  private static List<String> assortedPaths(Bench bench) {
    bench.get("/health", "/health");
    bench.get("/index.html", task -> bench.entrance.unrouted(200, true));
    bench.get("/app.js", 200);
    bench.get("/patients/7/health", "/patients/{id}/health");
    bench.get("/report.json", 200);
    bench.get("/qr/7.png", "/qr/{id}.png");
    bench.get(
        "/chart.svg",
        task -> {
          task.begin("sql", Payload.SQL, "select", Effect.READ).end();
          bench.entrance.unrouted(200, false);
        });
    return bench.sentPaths();
  }

  @Test
  void whatWasRecordedBeforeTheWelcomeMustSuitIt() {
    Bench bench = new Bench("sample=all");
    List.of("/a", "/secret", "/quiet", "/b").forEach(path -> bench.get(path, path));
    assertThat(bench.sent()).isEmpty();
    bench.get("/secret", "/secret");

    bench.connect(rules("/quiet=none").exclude(patterns("/secret")));

    assertThat(bench.sentPaths()).containsExactly("/a", "/b");
    assertThat(bench.counts.snapshot())
        .containsEntry("sampled", 5L)
        .containsEntry("dropped.excluded", 3L)
        .containsEntry("sent", 2L);
  }

  @Test
  void whatMayHaveBeenTakenWhileTheAppWasFrozenIsNeverSent() {
    Bench bench = new Bench("sample=all").connect(rules());
    bench.line.disconnected();
    bench.get("/unaware", "/unaware");
    bench.sent();

    bench.connect(Settings.builder().frozen(true));
    bench.get("/frozen", "/frozen");
    bench.line.configure(Settings.DEFAULTS);
    bench.get("/resumed", "/resumed");
    bench.line.configure(Settings.builder().frozen(true).build());

    assertThat(bench.sentPaths()).containsExactly("/resumed");
    assertThat(bench.counts.snapshot()).containsEntry("dropped.frozen", 1L);
  }

  @Test
  void anEndpointThatIsKnownByNameHasAQuotaToo() {
    Bench bench = new Bench("exclude=**.audit").connect(rules());
    for (int i = 0; i < 20; i++) {
      Task task =
          bench.line.sampler.sample("queue", Payload.TREE, i % 2 == 0 ? "orders" : "a.audit");
      if (task != null) {
        task.session().entry().end();
        task.end();
      }
    }

    assertThat(bench.sentEndpoints()).hasSize(5).containsOnly("orders");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sample=none", "sample=10/min,exclude=/admin/**,include=/**"})
  void anUnsampledRequestAllocatesNothing(String options) {
    Bench bench = new Bench(options).connect(rules("/orders/**=none"));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    String[] paths = {"/users/alice", "/users/%E5%BC%A0;x", "/users/7", "/admin/a", "/health"};
    for (int i = 0; i < 100; i++) {
      bench.get(paths[i % paths.length], "/users/{name}");
      bench.get("/nothing", 404);
    }

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 5000; i++) {
      bench.entrance.arrive("GET", "", paths[i % paths.length]);
      bench.entrance.routed("", "/users/{name}");
      bench.entrance.arrive("GET", "", "/nothing");
      bench.entrance.unrouted(404, false);
    }

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5000);
  }
}
