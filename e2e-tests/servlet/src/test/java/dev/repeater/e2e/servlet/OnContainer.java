package dev.repeater.e2e.servlet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** The application on one container, in three JVMs: with no agent, recording and replaying. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnContainer {
  static final String APP = "dev.repeater.e2e.servlet.app.BootApp";
  static final String FACTORIES = "org.springframework.boot.web.embedded.";

  private Jvm plain;
  RecordAndReplay pair;

  abstract Jvm.Builder application();

  @BeforeAll
  void start() {
    plain = application().start();
    pair = new RecordAndReplay(application(), application().flags("-Dchanged=true"));
  }

  @AfterAll
  void stop() {
    plain.close();
    pair.close();
  }

  Recording recordingOf(String endOfPath) {
    return pair.recorderConsole().awaitRecording(one -> one.endpoint().endsWith(endOfPath));
  }

  /** Sends the head of a request, and no body whatever it announces. */
  Socket openWith(String line, String header) throws IOException {
    URI uri = RecordAndReplay.uri(pair.recorder(), "");
    Socket socket = new Socket(uri.getHost(), uri.getPort());
    socket.setSoTimeout((int) Jvm.PATIENCE.toMillis());
    socket
        .getOutputStream()
        .write(
            (line + " HTTP/1.1\r\nHost: shop.example\r\n" + header + "\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  /** Sends one request to the JVM with no agent and to the recording one, and replays it. */
  Recording check(String path, Consumer<HttpRequest.Builder> shape) {
    HttpRequest.Builder request = to(path);
    shape.accept(request);
    HttpResponse<byte[]> expected =
        pair.send(request.copy().uri(RecordAndReplay.uri(plain, "/app" + path)));
    var exchange = pair.record(request);

    assertThat(exchange.response().statusCode()).isEqualTo(expected.statusCode()).isLessThan(400);
    assertThat(exchange.response().body()).isEqualTo(expected.body());
    assertThat(undated(exchange.response())).isEqualTo(undated(expected));
    Replays.assertFaithful(pair, exchange);
    return exchange.recording();
  }

  HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(RecordAndReplay.uri(pair.recorder(), "/app" + path));
  }

  /** Whether a connection is kept, and a body chunked, depends on timing. */
  private static Map<String, List<String>> undated(HttpResponse<?> response) {
    Map<String, List<String>> headers = new HashMap<>(response.headers().map());
    headers.keySet().removeAll(Set.of("date", "connection", "content-length", "transfer-encoding"));
    return headers;
  }

  static Value request(Recording recording) {
    return recording.entry().request().tree();
  }

  static Value response(Recording recording) {
    return recording.entry().response().tree();
  }
}
