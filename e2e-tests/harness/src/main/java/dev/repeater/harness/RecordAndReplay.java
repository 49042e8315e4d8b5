package dev.repeater.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A web application in two JVMs under the real agent, one recording and one replaying. The
 * application prints {@code listening on PORT} once it serves.
 */
public final class RecordAndReplay implements AutoCloseable {
  private final TestConsole recorded = new TestConsole();
  private final TestConsole replayed = new TestConsole();
  private final Jvm recorder;
  private final Jvm replayer;

  /** Starts both; the second may be given flags that make it another build. */
  public RecordAndReplay(Jvm.Builder oldBuild, Jvm.Builder newBuild) {
    recorder = recorded.attach(oldBuild, "sample=all").start();
    replayer = replayed.attach(newBuild, "mode=replay").start();
  }

  /** Returns where a JVM that printed {@code listening on PORT} serves a path. */
  public static URI uri(Jvm jvm, String path) {
    return URI.create(
        "http://127.0.0.1:" + jvm.awaitOutput("listening on (\\d+)\\s").group(1) + path);
  }

  public Recording record(String path) {
    return record(HttpRequest.newBuilder(uri(recorder, path))).recording();
  }

  /** Sends a request to the recording JVM, and waits for its recording. */
  public Exchange record(HttpRequest.Builder request) {
    return Caller.record(recorded, request);
  }

  public Outcome replay(Recording recording) {
    return replayed.replay(recording);
  }

  public HttpResponse<byte[]> send(HttpRequest.Builder request) {
    return Caller.send(request);
  }

  /** Returns the body of an entry call's response as UTF-8 text. */
  public static String body(@Nullable Call entry) {
    Value response = Objects.requireNonNull(Objects.requireNonNull(entry).response()).tree();
    Value body = response.get("body");
    return body.isNull() ? "" : new String(body.bytes(), UTF_8);
  }

  public Jvm recorder() {
    return recorder;
  }

  public Jvm replayer() {
    return replayer;
  }

  public TestConsole recorderConsole() {
    return recorded;
  }

  public TestConsole replayerConsole() {
    return replayed;
  }

  @Override
  public void close() {
    recorder.close();
    replayer.close();
    recorded.close();
    replayed.close();
  }

  /** What the caller got, and what the agent made of it. */
  public record Exchange(HttpResponse<byte[]> response, Recording recording) {}
}
