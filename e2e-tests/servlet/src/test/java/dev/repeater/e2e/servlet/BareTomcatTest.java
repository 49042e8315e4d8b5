package dev.repeater.e2e.servlet;

import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.e2e.servlet.app.BareTomcat;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Outcome;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.value.Value;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recorded over plain HTTP, and replayed on a JVM whose one HTTP connector is TLS on 127.0.0.2. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BareTomcatTest {
  private RecordAndReplay pair;

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    String keys = folder.resolve("keys.p12").toString();
    Jvm.main("sun.security.tools.keytool.Main", ".")
        .arguments("-genkeypair -keyalg EC -dname CN=test -storepass changeit -keystore".split(" "))
        .arguments(keys)
        .start()
        .awaitExit();
    pair = new RecordAndReplay(tomcat(), tomcat().arguments(keys));
    pair.replayer().awaitOutput("listening on");
  }

  @AfterAll
  void stop() {
    pair.close();
  }

  @Test
  void findsItsOwnConnectorAndTouchesNoOtherPort() {
    var exchange = pair.record(to("/app/bare/request"));

    Replays.assertFaithful(pair, exchange);
    assertThat(pair.replayer().output()).doesNotContain("probed");
  }

  @Test
  void recordsAServletThatAWarsOwnLoaderDefines() {
    var exchange = pair.record(to("/war/loader"));

    assertThat(RecordAndReplay.body(exchange.recording().entry())).contains("WebappClassLoader");
    Replays.assertFaithful(pair, exchange);
  }

  @Test
  void replaysOnTheManagementPortWhatWasRecordedThere() {
    Replays.assertFaithful(pair, pair.record(management(pair.recorder(), "/manage/bare/hello")));
  }

  @ParameterizedTest
  @CsvSource({"/app/bare/refuse, 409, taken", "/app/bare/throw, 500, ''"})
  void endsAFailedRequestThatNoErrorPageAnswers(String path, int status, String body) {
    Recording recording = pair.record(path);

    assertThat(recording.entry().response().tree().get("status")).isEqualTo(Value.of(status));
    assertThat(RecordAndReplay.body(recording.entry())).isEqualTo(body);
    Replays.assertEqual(pair, recording);
  }

  @Test
  void keepsTheExceptionThatAnErrorPageAnswered() {
    var exchange = pair.record(to("/paged/bare/throw"));

    assertThat(exchange.recording().entry().error().tree().get("message").text())
        .isEqualTo("broken");
    Replays.assertFaithful(pair, exchange);
  }

  @Test
  void refusesARequestThatArrivesAfterItsAttemptTimedOut() {
    Recording held = changed("query", Value.of("hold"));

    Outcome outcome =
        pair.replayerConsole().replay(new Attempt("held", held, List.of(), false, 2000));
    pair.replay(changed("query", Value.of("release")));

    assertThat(outcome.problem().kind()).isEqualTo(Problem.Kind.NOT_DELIVERED);
    assertThat(pair.replayer().awaitOutput("held request got (\\d+)\\s").group(1)).isEqualTo("410");
  }

  @Test
  void saysSoWhenTheRequestReachesNoServlet() {
    assertThat(pair.replay(changed("path", Value.of("/gone"))).problem().detail())
        .isEqualTo("the container answered 404 before any filter or servlet ran");
  }

  @Test
  void sendsNoRecordingThatWouldSplitIntoTwoRequests() {
    Value headers = Value.object().with("x-a", Value.list(Value.of("1\r\n\r\nGET / HTTP/1.1")));

    assertThat(pair.replay(changed("headers", headers)).problem().detail()).contains("line break");
    assertThat(pair.replay(changed("path", Value.of("/a b"))).problem().detail()).contains("space");
  }

  @Test
  void replaysManyAtOnceOverConnectionsThatTheContainerRetires() {
    Recording recording =
        pair.record(to("/app/bare/echo").POST(ofString("0123456789"))).recording();

    IntStream.range(0, 300).parallel().forEach(each -> Replays.assertEqual(pair, recording));
  }

  @Test
  void dropsWhatCouldNotBeReplayedAndCountsWhy() {
    String tooLarge =
        "--b\r\nContent-Disposition: form-data; name=f; filename=f\r\n\r\n01234567890\r\n--b--\r\n";

    URI socket = URI.create("ws://" + to("").build().uri().getAuthority() + "/app/bare/hello");
    assertThat(
            HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(socket, new WebSocket.Listener() {}))
        .failsWithin(Jvm.PATIENCE);
    pair.send(
        to("/app/bare/parts")
            .header("Content-Type", "multipart/form-data; boundary=b")
            .POST(ofString(tooLarge)));

    pair.recorderConsole()
        .awaitHeartbeat(
            status ->
                status
                    .counts()
                    .keySet()
                    .containsAll(Set.of("dropped.upgrade", "dropped.body-refused")));
  }

  @Test
  void countsAnUnsampledRequestOnceHoweverOftenItIsDispatched() {
    try (TestConsole console = new TestConsole();
        Jvm jvm = console.attach(tomcat(), "sample=1/h").start()) {
      for (String path : List.of("/paged/bare/throw", "/app/async/dispatch", "/app/bare/forward")) {
        for (int i = 0; i < 20; i++) {
          pair.send(HttpRequest.newBuilder(RecordAndReplay.uri(jvm, path)));
        }
      }

      Map<String, Long> counts =
          console.awaitHeartbeat(status -> status.counts().getOrDefault("seen", 0L) >= 60).counts();
      assertThat(counts.get("seen")).isEqualTo(60);
      assertThat(counts.get("sampled")).isLessThan(60);
    }
  }

  @Test
  void staysUnreadyWhenThePortOptionNamesAnotherProcess() {
    int other = RecordAndReplay.uri(pair.recorder(), "").getPort();
    try (TestConsole console = new TestConsole();
        Jvm jvm = console.attach(tomcat(), "mode=replay,port=" + other).start()) {
      jvm.awaitOutput("port " + other + ", which is not an HTTP port of this JVM");

      assertThat(console.awaitHeartbeat(any -> true).ready()).isFalse();
    }
  }

  private Recording changed(String field, Value value) {
    Recording recording = pair.record("/app/bare/hello");
    return Replays.withRequest(recording, recording.entry().request().tree().with(field, value));
  }

  private HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(RecordAndReplay.uri(pair.recorder(), path));
  }

  private static HttpRequest.Builder management(Jvm jvm, String path) {
    String port = jvm.awaitOutput("managing on (\\d+)\\s").group(1);
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
  }

  private static Jvm.Builder tomcat() {
    return Jvm.main(BareTomcat.class);
  }
}
