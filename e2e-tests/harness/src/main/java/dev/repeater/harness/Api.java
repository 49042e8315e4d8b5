package dev.repeater.harness;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One app's part of a real server's REST API. */
public final class Api {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final RealServer server;
  private final String app;

  public Api(RealServer server, String app) {
    this.server = server;
    this.app = app;
  }

  /** Returns the body, which is a problem's details if the server refuses. */
  public JsonNode get(String path) {
    return send(server.api("/apps/" + app + path));
  }

  public long recordings() {
    return get("/recordings?limit=1").path("total").asLong();
  }

  public void awaitRecordings(long atLeast) {
    await().atMost(Jvm.PATIENCE).until(this::recordings, total -> total >= atLeast);
  }

  /** Returns every id, oldest first. */
  public List<String> recordingIds() {
    List<String> ids = new ArrayList<>();
    JsonNode page = get("/recordings?limit=200");
    while (true) {
      page.path("items").forEach(item -> ids.add(item.path("id").asText()));
      if (!page.hasNonNull("next")) {
        return ids.stream().sorted().toList();
      }
      page = get("/recordings?limit=200&after=" + page.path("next").asText());
    }
  }

  /** Starts a run and returns it when it has ended. */
  public JsonNode run(Map<String, ?> request) {
    JsonNode run =
        send(
            server
                .api("/apps/" + app + "/runs")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(request).toString())));
    if (!run.has("id")) {
      throw new AssertionError("the run was refused: " + run);
    }
    return await()
        .atMost(Jvm.PATIENCE.multipliedBy(2))
        .until(() -> get("/runs/" + run.path("id").asText()), now -> now.hasNonNull("finishedAt"));
  }

  private JsonNode send(HttpRequest.Builder request) {
    try {
      return JSON.readTree(
          http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray()).join().body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
