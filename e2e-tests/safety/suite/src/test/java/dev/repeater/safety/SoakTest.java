package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Caller;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Records everything on a small heap while the console stops reading. */
class SoakTest {
  private static final int CLIENTS = 4;

  /** With this many random bytes in each, a round is three times what the agent may hold. */
  private static final int ROUND = 3000;

  private static final int RANDOM_BYTES = 8 << 10;
  private static final long MEBIBYTE = 1 << 20;

  private final AtomicInteger calls = new AtomicInteger();

  @OnPlatforms(Platform.JDK_21)
  void aStalledServerCostsRecordingsAndNothingElse(Platform platform) throws IOException {
    Path log = Files.createTempFile(Path.of("target").toAbsolutePath(), "gc", ".log");
    try (App app =
        platform
            .launch()
            .alone()
            .agent("sample=all")
            .with(Jvm.Builder::productionDefaults)
            .flags("-XX:TieredStopAtLevel=1", "-Xmx128m", "-XX:+UseG1GC", "-Xlog:gc:file=" + log)
            .start()) {
      long healthy = liveBytesAfter(app, ROUND / 3);
      Tally.await(app, counts -> counts.accountsFor(calls.get()));

      app.console().stall(true);
      long full = liveBytesAfter(app, ROUND);
      long later = liveBytesAfter(app, 2 * ROUND);
      app.console().stall(false);
      Tally stalled = Tally.await(app, counts -> counts.accountsFor(calls.get()));

      long recovered = liveBytesAfter(app, ROUND / 6);
      Tally end = Tally.await(app, counts -> counts.accountsFor(calls.get()));

      System.out.printf(
          "Live KiB: %d healthy, %d and %d stalled, %d recovered. %s%n",
          healthy >> 10, full >> 10, later >> 10, recovered >> 10, end);
      assertThat(full - healthy).isLessThan(16 * MEBIBYTE);
      assertThat(later - full).isLessThan(2 * MEBIBYTE);
      assertThat(recovered - healthy).isLessThan(12 * MEBIBYTE);
      assertThat(stalled.of("dropped.backlog")).isGreaterThan(2 * ROUND);
      assertThat(end.of("sent") - stalled.of("sent")).isGreaterThan(ROUND / 7);
      assertThat(app.console().recordings()).hasSize((int) end.of("sent"));
      assertThat(Files.readAllLines(log))
          .anyMatch(line -> line.contains("Pause Young"))
          .noneMatch(line -> line.contains("Pause Full") && !line.contains("System.gc()"));
    }
  }

  private long liveBytesAfter(App app, int requests) {
    URI base = app.uri("/strain/work/");
    CompletableFuture.allOf(
            Stream.generate(
                    () ->
                        CompletableFuture.runAsync(
                            () -> work(base, requests / CLIENTS), task -> new Thread(task).start()))
                .limit(CLIENTS)
                .toArray(CompletableFuture[]::new))
        .join();
    calls.incrementAndGet();
    return Long.parseLong(app.get("/strain/live"));
  }

  private void work(URI base, int requests) {
    byte[] random = new byte[RANDOM_BYTES];
    for (int i = 0; i < requests; i++) {
      int number = calls.incrementAndGet();
      new Random(number).nextBytes(random);
      String body = Base64.getEncoder().encodeToString(random);
      HttpResponse<byte[]> response =
          Caller.send(
              HttpRequest.newBuilder(base.resolve(Integer.toString(number)))
                  .header("Content-Type", "text/plain")
                  .POST(BodyPublishers.ofString(body)));
      assertThat(response.statusCode()).isEqualTo(200);
      assertThat(response.body()).asString(UTF_8).endsWith(body);
    }
  }
}
