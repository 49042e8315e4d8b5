package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.concurrent.CompletableFuture;

/** A build that behaves as it did passes, with no rule written. */
class FalseAlarmsTest {
  @OnPlatforms
  void generatedNamesAreNoPartOfAnIdentity(Platform platform) {
    Recording recording = platform.record("/core/generated");

    assertThat(platform.passes(recording)).hasSize(36);
    assertThat(platform.replay(recording).calls())
        .extracting(Call::site)
        .noneMatch(site -> site != null && site.matches(".*(\\$\\$|\\$Proxy|lambda\\$).*"));
  }

  @OnPlatforms
  void everyClockGivesTheRecordedTime(Platform platform) {
    assertThat(platform.passes("/core/expiry?ttl=60000")).matches("\\[(\\d{13}(, |])){6}");
  }

  @OnPlatforms
  void theClientAndTheOriginAreTheRecordedOnes(Platform platform) {
    Recording recording = platform.record("/core/origin");
    assertThat(platform.passes(recording)).contains(":" + platform.recorder().uri("").getPort());

    Value request = recording.entry().request().tree();
    Value origin =
        request
            .get("replay")
            .with("scheme", Value.of("https"))
            .with("secure", Value.TRUE)
            .with("host", Value.of("shop.example"))
            .with("port", Value.of(443));
    Value remote = request.with("client", Value.of("203.0.113.9")).with("replay", origin);
    Call entry = recording.entry().toBuilder().request(Payload.of(Payload.HTTP, remote)).build();

    assertThat(
            RecordAndReplay.body(
                platform.replay(recording.toBuilder().entry(entry).build()).entry()))
        .startsWith(
            "[https://shop.example/core/origin, https, true, shop.example:443, 203.0.113.9:");
  }

  @OnPlatforms
  void anUploadsPartsAreReplayed(Platform platform) {
    App recorder = platform.recorder();
    HttpRequest.Builder upload =
        recorder
            .request("/core/upload")
            .header("Content-Type", Bodies.MULTIPART)
            .POST(BodyPublishers.ofString(Bodies.multipart(Bodies.binary(50_000)), ISO_8859_1));

    assertThat(platform.passes(recorder.record(upload).recording())).startsWith("易碎 茶.bin ");
  }

  @OnPlatforms
  void aGzipResponseIsComparedDecoded(Platform platform) {
    platform.passes("/core/gzip?next=green");

    assertThat(platform.judge(platform.record("/core/gzip?next=black")).findings())
        .flatMap(finding -> finding.differences())
        .singleElement()
        .satisfies(difference -> assertThat(difference.path()).isEqualTo("body.tea"));
  }

  @OnPlatforms
  void housekeepingNeedsNoRecording(Platform platform) {
    assertThat(platform.passes("/core/housekeeping")).startsWith("[1, 2, 3");
  }

  @OnPlatforms
  void singleAndBatchedInsertsGetTheRecordedKeys(Platform platform) {
    assertThat(platform.passes("/core/keys")).matches("\\[\\d+, \\d+, \\d+]");
    assertThat(platform.replayer().query("SELECT id FROM note WHERE text = 'keyed'")).isEmpty();
  }

  @OnPlatforms
  void twoAttemptsAtOneRecordingShareNoState(Platform platform) {
    Recording recording = platform.record("/core/twice");

    CompletableFuture<Judgement> first =
        CompletableFuture.supplyAsync(
            () -> platform.judge(recording), task -> new Thread(task).start());
    Judgement second = platform.judge(recording);

    assertThat(first.join()).isEqualTo(second);
    assertThat(second.verdict()).as("%s", second).isEqualTo(Verdict.PASSED);
  }

  @OnPlatforms
  void anExactMatchWinsOverAnEarlierLooseOne(Platform platform) {
    Outcome outcome = platform.replay(platform.record("/core/names?old=1,2&next=3,1"));

    assertThat(outcome.calls())
        .filteredOn(call -> call.operation().startsWith("SELECT"))
        .extracting(Call::match)
        .containsExactly(Match.CHANGED, Match.EXACT);
    assertThat(RecordAndReplay.body(outcome.entry())).endsWith(" kettle");
  }
}
