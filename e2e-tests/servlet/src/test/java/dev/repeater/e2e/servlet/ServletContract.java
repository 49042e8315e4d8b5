package dev.repeater.e2e.servlet;

import static java.net.http.HttpRequest.BodyPublishers.noBody;
import static java.net.http.HttpRequest.BodyPublishers.ofByteArray;
import static java.net.http.HttpRequest.BodyPublishers.ofInputStream;
import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds on every container: callers get the same, and the recording replays to an equal. */
abstract class ServletContract extends OnContainer {
  private static final String FORM = "application/x-www-form-urlencoded";
  private static final String MULTIPART = "multipart/form-data; boundary=\"cut here\"";
  private static final byte[] UPLOAD =
      """
      --cut here\r
      Content-Disposition: form-data; name="note"\r
      \r
      加急\r
      --cut here\r
      Content-Disposition: form-data; name="file"; filename="é.bin"\r
      Content-Type: application/octet-stream\r
      \r
      \0\1\r
      \r
      --cut here--\r
      """
          .getBytes(UTF_8);

  /** Returns whether the container leaves a form unparsed while the query has what is asked for. */
  boolean parsesFormsLazily() {
    return false;
  }

  @ParameterizedTest
  @CsvSource({
    "/bare/hello, hello",
    "/bare/reset, kept",
    "/bare/forward, hello",
    "/bare/include, <hello>",
    "/bare/redirect, ''",
    "/bare/nothing, ''",
    "/async/thread, from a thread",
    "/async/dispatch, hello",
    "/callable, called",
    "/future, completed",
    "/deferred, deferred",
    "/streamed, first second"
  })
  void recordsTheBodyThatTheClientGot(String path, String body) {
    assertThat(RecordAndReplay.body(check(path, get -> {}).entry())).isEqualTo(body);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/bare/writer", "/bare/gzip", "/bare/classes"})
  void leavesWritersEncodingsAndClassesAsTheyAre(String path) {
    assertThat(response(check(path, get -> {})).get("body").bytes()).isNotEmpty();
  }

  @Test
  void isActiveWithNothingSkipped() {
    pair.record("/app/bare/hello");
    Map<String, String> plugins =
        new HashMap<>(
            pair.recorderConsole()
                .awaitHeartbeat(status -> status.counts().get("sampled") > 0)
                .plugins());
    plugins.keySet().removeIf(name -> !name.startsWith("servlet"));

    assertThat(plugins.values()).containsExactlyInAnyOrder("active", "idle");
    assertThat(pair.recorder().output()).doesNotContain("Hook threw");
  }

  @Test
  void keepsTheHeadersThatWereSent() {
    Value headers = response(check("/bare/reset", get -> {})).get("headers");

    assertThat(headers.fields())
        .containsEntry("x-kept", Value.list(Value.of("one"), Value.of("two")))
        .containsKey("content-type")
        .doesNotContainKeys("x-gone", "date");
  }

  @Test
  void recordsABodyThatTheContainerCompressedAsItWasWritten() {
    var exchange = pair.record(to("/bare/compressible").header("Accept-Encoding", "gzip"));

    assertThat(exchange.response().headers().firstValue("content-encoding")).hasValue("gzip");
    assertThat(response(exchange.recording()).get("headers").fields())
        .doesNotContainKey("content-encoding");
    assertThat(RecordAndReplay.body(exchange.recording().entry())).startsWith("again and");
    Replays.assertEqual(pair, exchange.recording());
  }

  @ParameterizedTest
  @CsvSource({
    "/customers/alice/orders, GET /app/customers/{name}/orders",
    "/failing/alice, GET /app/failing/{name}",
    "/bare/42/alice@example.com, GET /app/bare/{id}/{id}"
  })
  void namesTheEndpointWithoutItsValues(String path, String endpoint) {
    assertThat(pair.record("/app" + path).endpoint()).isEqualTo(endpoint);
  }

  @ParameterizedTest
  @CsvSource({
    "traceparent, 00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01",
    "b3, 0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-1",
    "X-B3-TraceId, 0af7651916cd43dd8448eb211c80319c"
  })
  void notesTheTrace(String header, String value) {
    assertThat(pair.record(to("/bare/hello").header(header, value)).recording().traceId())
        .isEqualTo("0af7651916cd43dd8448eb211c80319c");
  }

  @ParameterizedTest
  @CsvSource({
    "POST, /json, application/json",
    "PATCH, /json, application/json",
    "PUT, /wrapped/json, application/json",
    "POST, /bare/echo, " + FORM,
    "POST, /bare/lines, text/plain;charset=UTF-8"
  })
  void copiesTheBodyOnceAsItIsRead(String method, String path, String type) {
    String body = "{\"名\":\r\n\"" + "值".repeat(5000) + "\"}\n";
    Recording recording =
        check(path, send -> send.header("Content-Type", type).method(method, ofString(body)));

    assertThat(request(recording).get("body").bytes()).isEqualTo(body.getBytes(UTF_8));
  }

  @Test
  void replaysAChunkedBody() {
    byte[] body = "{\"a\":\"b\"}".getBytes(UTF_8);
    Recording recording =
        check(
            "/json",
            send ->
                send.header("Content-Type", "application/json")
                    .POST(ofInputStream(() -> new ByteArrayInputStream(body))));

    assertThat(request(recording).get("body").bytes()).isEqualTo(body);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void recordsAFormAsTheApplicationDecodedIt(String charset) {
    String body = "a=%32&a=3&name=" + URLEncoder.encode("张 三&", Charset.forName(charset));
    Recording recording =
        check(
            "/bare/form?a=1&q=x",
            send -> send.header("Content-Type", FORM + ";charset=" + charset).POST(ofString(body)));

    assertThat(request(recording).get("form").fields())
        .isEqualTo(
            Map.of(
                "a", Value.list(Value.of("2"), Value.of("3")),
                "name", Value.list(Value.of("张 三&"))));
  }

  @ParameterizedTest
  @CsvSource({
    "'', x-nothing, UTF-8",
    "'', x-charset, UTF-8",
    "'', x-charset, ISO-8859-1",
    ";charset=ISO-8859-1, x-charset, UTF-8",
    ";charset=UTF-8, x-charset, ISO-8859-1"
  })
  void replaysAFormWhoeverChoseItsCharset(String declared, String header, String charset) {
    Recording recording =
        check(
            "/bare/form",
            send ->
                send.headers("Content-Type", FORM + declared, header, charset)
                    .POST(ofString("n=%C3%A9")));

    assertThat(request(recording).get("form").fields()).containsOnlyKeys("n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/upload", "/bare/parts", "/bare/form"})
  void recordsPartsBeforeTheyAreMovedOrDeleted(String path) {
    Recording recording =
        check(path, send -> send.header("Content-Type", MULTIPART).POST(ofByteArray(UPLOAD)));

    List<Value> parts = request(recording).get("parts").items();
    assertThat(parts).extracting(part -> part.get("name").text()).containsExactly("note", "file");
    assertThat(parts.get(1).get("filename").text()).endsWith(".bin");
    assertThat(parts.get(1).get("body").bytes()).containsExactly(0, 1, '\r', '\n');
  }

  @ParameterizedTest
  @ValueSource(strings = {"/bare/hello", "/bare/peek"})
  void replaysABodyThatWasNotReadToItsEnd(String path) {
    Recording recording = check(path, send -> send.POST(ofString("0123456789")));

    assertThat(request(recording).get("replay").get("partial")).isEqualTo(Value.TRUE);
  }

  @Test
  void neverWaitsForABodyThatTheApplicationLeftAlone() throws IOException {
    try (Socket socket = openWith("POST /app/bare/withheld", "Content-Length: 9")) {
      // Jetty 9 dispatches only once the body has begun.
      socket.getOutputStream().write('1');
      assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).endsWith("204");
      Replays.assertEqual(pair, recordingOf("/withheld"));
    }
  }

  @Test
  void replaysAFormOfWhichOnlyTheQueryWasAsked() {
    Recording recording =
        check("/bare/query?q=x", send -> send.header("Content-Type", FORM).POST(ofString("a=1")));

    assertThat(request(recording).get("form").isNull()).isEqualTo(parsesFormsLazily());
  }

  @Test
  void replaysAFailureThatCutsTheResponseShort() throws IOException {
    try (Socket socket = openWith("GET /app/bare/throw-late", "Connection: close")) {
      assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).endsWith("200");
      Recording recording = recordingOf("/throw-late");

      assertThat(RecordAndReplay.body(recording.entry())).startsWith("begun");
      assertThat(recording.entry().error()).isNotNull();
      Replays.assertEqual(pair, recording);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/bare/reads-on", "/bare/parses"})
  void doesNotJudgeABuildThatReadsFurther(String path) {
    var exchange = pair.record(to(path).header("Content-Type", FORM).POST(ofString("a=1")));

    assertThat(pair.replay(exchange.recording()).problem().kind())
        .isEqualTo(Problem.Kind.INCOMPLETE);
  }

  @ParameterizedTest
  @CsvSource({
    "/bare/refuse, 409, false",
    "/bare/throw, 500, true",
    "/failing/alice, 500, true",
    "/late, 503, false",
    "/missing, 404, false"
  })
  void recordsTheErrorPageWithItsTimestamp(String path, int status, boolean escapes) {
    var exchange = pair.record(to(path));

    assertThat(exchange.response().statusCode()).isEqualTo(status);
    assertThat(RecordAndReplay.body(exchange.recording().entry())).contains("timestamp");
    assertThat(exchange.recording().entry().error() != null).isEqualTo(escapes);
    Replays.assertFaithful(pair, exchange);
    assertThat(pair.recorderConsole().recordings())
        .extracting(Recording::endpoint)
        .noneMatch(endpoint -> endpoint.endsWith("/error"));
  }

  @Test
  void keepsAnExceptionThatEscapesALaterDispatch() {
    var exchange = pair.record(to("/failing-later"));

    assertThat(exchange.recording().entry().error().tree().get("message").text())
        .contains("no stock");
    Replays.assertFaithful(pair, exchange);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/async/start", "/async/timeout", "/async/listeners"})
  void runsCallbacksInsideTheSession(String path) {
    var exchange = pair.record(to(path).POST(ofString("x".repeat(2000))));

    assertThat(RecordAndReplay.body(exchange.recording().entry())).matches("x*[-0-9a-f]{36}");
    Replays.assertFaithful(pair, exchange);
  }

  @Test
  void showsTheRecordedRequestAndNeverTheTicket() {
    var exchange =
        pair.record(
            to("/bare/request?q=%E5%BC%A0+x&&y")
                .headers("X-Twice", "one", "X-Twice", "two")
                .method("PATCH", ofInputStream(InputStream::nullInputStream)));

    assertThat(RecordAndReplay.body(exchange.recording().entry()))
        .contains("?q=%E5%BC%A0+x&&y", "ticket null", "=[one, two]", "length -1");
    Replays.assertFaithful(pair, exchange);
  }

  @Test
  void showsTheRecordedClientAndOrigin() {
    Recording recording = pair.record("/app/bare/request");
    Value peer =
        request(recording)
            .get("replay")
            .with("scheme", Value.of("https"))
            .with("secure", Value.TRUE)
            .with("host", Value.of("shop.example"))
            .with("port", Value.of(443));
    Value request = request(recording).with("client", Value.of("203.0.113.9")).with("replay", peer);

    assertThat(RecordAndReplay.body(pair.replay(Replays.withRequest(recording, request)).entry()))
        .contains(
            "https://shop.example/app/bare/request", "203.0.113.9:", "https true", "example:443");
  }

  @Test
  void replaysHeadWithoutABody() {
    assertThat(
            response(check("/bare/hello", send -> send.method("HEAD", noBody())))
                .get("body")
                .bytes())
        .isEmpty();
  }

  @Test
  void refusesALiveRequestAndAStaleTicketInAReplayingJvm() {
    HttpRequest.Builder live =
        HttpRequest.newBuilder(RecordAndReplay.uri(pair.replayer(), "/app/bare/hello"));

    HttpResponse<byte[]> turnedAway = pair.send(live);
    assertThat(turnedAway.statusCode()).isEqualTo(503);
    assertThat(turnedAway.body()).asString(UTF_8).contains("takes no live traffic");
    HttpResponse<byte[]> refused = pair.send(live.header("x-repeater-ticket", "spent"));
    assertThat(refused.statusCode()).isEqualTo(410);
    assertThat(refused.body()).isEmpty();
  }

  @Test
  void takesATicketForAnOrdinaryHeaderWhileRecording() {
    Recording recording = check("/bare/hello", send -> send.header("x-repeater-ticket", "any"));

    assertThat(RecordAndReplay.body(recording.entry())).isEqualTo("hello");
  }

  @Test
  void streamsADownloadPastTheCapAndCountsTheDrop() {
    assertThat(pair.send(to("/bare/download")).body().length).isEqualTo(16 << 20);

    pair.recorderConsole()
        .awaitHeartbeat(status -> status.counts().containsKey("dropped.value-too-large"));
    assertThat(pair.recorderConsole().recordings())
        .extracting(Recording::endpoint)
        .doesNotContain("GET /app/bare/download");
  }

  @Test
  void deliversAnEventBeforeTheNextIsWritten() throws Exception {
    try (InputStream events = to("/async/events").build().uri().toURL().openStream()) {
      assertThat(events.readNBytes(13)).asString(UTF_8).isEqualTo("data: first\n\n");
      pair.send(to("/async/heard"));
      assertThat(events.readAllBytes()).asString(UTF_8).isEqualTo("data: second\n\n");
    }

    assertThat(RecordAndReplay.body(recordingOf("/events").entry())).contains("first", "second");
  }
}
