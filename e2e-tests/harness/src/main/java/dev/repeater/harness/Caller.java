package dev.repeater.harness;

import dev.repeater.harness.RecordAndReplay.Exchange;
import dev.repeater.model.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;

/** Calls a web application, as its users do. */
public final class Caller {
  private static final String MARK = "x-test-request";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Caller() {}

  public static HttpResponse<byte[]> send(HttpRequest.Builder request) {
    try {
      return HTTP.send(
          request.timeout(Jvm.PATIENCE).build(), HttpResponse.BodyHandlers.ofByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Sends a request, and waits until its recording has reached the console. */
  public static Exchange record(TestConsole console, HttpRequest.Builder request) {
    Value mark = Value.of(UUID.randomUUID().toString());
    HttpResponse<byte[]> response = send(request.setHeader(MARK, mark.text()));
    return new Exchange(
        response,
        console.awaitRecording(
            one -> one.entry().request().tree().get("headers").get(MARK).equals(Value.list(mark))));
  }
}
