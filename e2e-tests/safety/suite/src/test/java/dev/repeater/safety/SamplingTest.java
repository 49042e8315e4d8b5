package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Recording;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.Sampling;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class SamplingTest {
  @OnPlatforms
  void quotasGoByTemplateAndACrawlerGetsOneEndpoint(Platform platform) {
    List<String> paths =
        Stream.of(
                Stream.of("ann", "bob", "cy", "di", "ed", "flo", "gus", "me")
                    .map("/people/"::concat),
                IntStream.range(0, 50).mapToObj(i -> "/wp-" + (char) ('a' + i % 26) + "/login.php"))
            .flatMap(some -> some)
            .toList();

    List<Recording> recorded =
        record(platform, Settings.builder().sample(Sampling.parse("1/h")), paths);

    assertThat(recorded.stream().map(Recording::endpoint).filter(name -> name.contains("people")))
        .hasSize(6)
        .containsOnly("GET /people/{name}", "GET /people/me");
    assertThat(recorded.stream().map(Recording::endpoint).filter(name -> !name.contains("people")))
        .hasSize(5)
        .containsOnly("GET /**");
  }

  @OnPlatforms
  void healthChecksAndStaticFilesAreLeftOutAndTheirLookAlikesKept(Platform platform) {
    List<String> paths =
        List.of("/health", "/sampling/site.css", "/people/ann/health", "/people/ann/photo.png");

    assertThat(record(platform, Settings.builder(), paths))
        .extracting(Recording::endpoint)
        .containsExactly("GET /people/{name}/health", "GET /people/{name}/photo.png");
    assertThat(record(platform, Settings.builder().defaultExcludes(false), paths)).hasSize(4);
  }

  @OnPlatforms
  void anExcludeHoldsHoweverThePathIsSpelledOrReached(Platform platform) {
    Settings.Builder settings =
        Settings.builder()
            .exclude(
                Stream.of("/people/1234/**", "/people/{name}/cards")
                    .map(EndpointPattern::parse)
                    .toList());
    List<String> paths =
        List.of(
            "/people/1234",
            "/people/%31234/health",
            "/people;a=b/1234;c/health",
            "/people//1234/health",
            "/people/my-cards",
            "/people/12345");

    assertThat(record(platform, settings, paths))
        .extracting(Recording::endpoint)
        .containsExactly("GET /people/{name}");
  }

  /** Returns what the shared recorder keeps of some requests under other settings. */
  private static List<Recording> record(
      Platform platform, Settings.Builder settings, List<String> paths) {
    App app = platform.recorder();
    String start = app.record("/items/1").id();
    EndpointRule marker = new EndpointRule(EndpointPattern.parse("/items/*"), Sampling.ALL);
    app.console().configure(settings.endpoints(List.of(marker)));
    try {
      paths.forEach(app::get);
      String end = app.record("/items/1").id();
      return app.console().recordings().stream()
          .filter(each -> each.id().compareTo(start) > 0 && each.id().compareTo(end) < 0)
          .toList();
    } finally {
      app.console().configure(Settings.builder());
    }
  }
}
