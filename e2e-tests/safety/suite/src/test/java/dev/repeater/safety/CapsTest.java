package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.RecordAndReplay.Exchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLEncoder;

class CapsTest {
  private static final String TOO_LARGE = "dropped.value-too-large";

  @OnPlatforms
  void anEventStreamPastTheCapStreamsOnAndIsCountedBeforeItEnds(Platform platform)
      throws IOException {
    App app = platform.recorder();
    long before = Tally.now(app).of(TOO_LARGE);

    try (InputStream events = app.uri("/bulk/events").toURL().openStream()) {
      assertThat(events.readNBytes(8 << 20).length).isEqualTo(8 << 20);
      Tally.await(app, counts -> counts.of(TOO_LARGE) == before + 1);
      app.get("/bulk/heard");
      assertThat(events.readAllBytes()).asString(UTF_8).isEqualTo("data: last\n\n");
    }
  }

  @OnPlatforms(cases = {"cyclic", "deep", "throwing", "asserting"})
  void anArgumentThatCannotBeCopiedHarmsNoCallAndNeverPasses(Platform platform, String kind) {
    Exchange exchange = platform.recorder().record(platform.recorder().request("/awkward/" + kind));

    assertThat(exchange.response().body()).asString(UTF_8).isEqualTo("1");
    assertThat(platform.judge(exchange.recording()).verdict()).isEqualTo(Verdict.UNJUDGED);
  }

  @OnPlatforms(Platform.JDK_8)
  void moreThanTheHeapHoldsIsServedAndEveryCallAccountedFor(Platform platform) throws IOException {
    try (App app = platform.launch().agent("sample=all").flags("-Xmx128m").start();
        InputStream download = app.uri("/bulk/download").toURL().openStream()) {
      String file = "?file=" + URLEncoder.encode(app.folder().resolve("books").toString(), UTF_8);

      assertThat(download.transferTo(OutputStream.nullOutputStream())).isEqualTo(200_000_000);
      assertThat(app.get("/bulk/rows")).isEqualTo("200000000");
      assertThat(app.get("/bulk/clob/write" + file)).isEqualTo("1");
      assertThat(app.get("/bulk/clob/read" + file)).isEqualTo("200000000");
      app.get("/health");
      app.get("/items/1");

      Tally tally = Tally.await(app, counts -> counts.accountsFor(6));
      assertThat(tally.of("excluded")).isEqualTo(1);
      assertThat(tally.of(TOO_LARGE)).isPositive();
      // On a busy machine this much garbage may also make the agent back off.
      assertThat(tally.of(TOO_LARGE) + tally.of("dropped.gc-pressure"))
          .as("%s", tally)
          .isEqualTo(tally.dropped())
          .isGreaterThanOrEqualTo(4);
      assertThat(app.jvm().output()).doesNotContain("OutOfMemoryError");
    }
  }
}
