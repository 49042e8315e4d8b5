package dev.repeater.console.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.AgentClient;
import dev.repeater.console.Client;
import dev.repeater.console.Client.Answer;
import dev.repeater.console.TestServer;
import dev.repeater.console.Traffic;
import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Mode;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RecordingRoutesTest {
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = server.newApp();
  private final String recordings = "/api/apps/" + app + "/recordings";
  private final AgentClient agent = server.agent(app, Mode.RECORD);

  @AfterEach
  void disconnect() {
    agent.close();
  }

  @Test
  void anAcknowledgedRecordingIsListedWithItsSummary() {
    Recording recording = Traffic.recording(app, "POST /users");
    agent.store(List.of(recording));

    assertThat(admin.get(recordings).body())
        .isEqualToIgnoringNewLines(
            """
            {"total":1,"items":[{"id":"%s","endpoint":"POST /users","startedAt":"%s","status":201,
            "durationMicros":1500,"calls":1,"build":"build-1","environment":"test","incomplete":null}],
            "next":null}
            """
                .formatted(recording.id(), recording.startedAt()));
    assertThat(admin.get("/api/apps").json().get("items"))
        .filteredOn(item -> item.get("name").asString().equals(app))
        .singleElement()
        .satisfies(item -> assertThat(item.get("recordings").asInt()).isEqualTo(1))
        .satisfies(item -> assertThat(item.get("agents").asInt()).isEqualTo(1));
  }

  @Test
  void pagesHoldEveryRecordingOfAnEndpointOnceWithTheNewestFirst() {
    List<Recording> wanted = Traffic.recordings(app, "GET /a", 6);
    agent.store(wanted);
    agent.store(Traffic.recordings(app, "GET /b", 2));

    List<String> seen = new ArrayList<>();
    String next = "";
    for (int pages = 0; pages < 2; pages++) {
      JsonNode page = admin.get(recordings + "?endpoint=GET+/a&limit=3&after=" + next).json();
      assertThat(page.get("total").asInt()).isEqualTo(6);
      assertThat(page.get("next").isNull()).isEqualTo(pages == 1);
      seen.addAll(page.get("items").findValuesAsString("id"));
      next = page.get("next").asString();
    }

    assertThat(seen)
        .isEqualTo(wanted.stream().map(Recording::id).sorted(Comparator.reverseOrder()).toList());
    assertThat(admin.get("/api/apps/" + app + "/endpoints").body())
        .isEqualTo(
            """
            {"items":[{"endpoint":"GET /a","recordings":6},{"endpoint":"GET /b","recordings":2}]}""");
  }

  @Test
  void aRecordingIsShownDecodedAndMasked() {
    Recording recording = Traffic.recording(app, "POST /users/" + Traffic.EMAIL);
    agent.store(List.of(recording));

    Answer shown = admin.get(recordings + "/" + recording.id());

    assertThat(shown.body()).doesNotContain(Traffic.PASSWORD, Traffic.EMAIL, Traffic.COOKIE);
    assertThat(shown.json().at("/entry/request/body/note").asString()).isEqualTo(Traffic.NOTE);
    assertThat(shown.json().at("/entry/response/body/id").asInt()).isEqualTo(7);
    assertThat(shown.json().at("/calls/0/effect").asString()).isEqualTo("write");
    assertThat(shown.json().at("/calls/0/request/params/a").asString()).isEqualTo("***");
  }

  @Test
  void theDeepestTreeThatCanBeRecordedIsShown() {
    Value deep = Value.of("bottom");
    for (int depth = 0; depth < ValueReader.MAX_DEPTH; depth++) {
      deep = Value.list(deep);
    }
    Call call = Call.builder("java", "deep", Payload.of(Payload.TREE, deep)).build();
    Recording recording = Traffic.recording(app, "a").toBuilder().calls(List.of(call)).build();
    agent.store(List.of(recording));

    assertThat(admin.get(recordings + "/" + recording.id()).body()).contains("[[\"bottom\"]]");
  }

  @Test
  void aDeletedRecordingIsGone() {
    Recording recording = Traffic.recording(app, "POST /users");
    agent.store(List.of(recording));
    String path = recordings + "/" + recording.id();

    assertThat(admin.delete(path).status()).isEqualTo(204);

    assertThat(admin.get(path).status()).isEqualTo(404);
    assertThat(admin.delete(path).status()).isEqualTo(404);
    assertThat(admin.get(recordings).json().get("total").asInt()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"agents", "endpoints", "recordings", "recordings/r1"})
  void anUnknownAppIsAnsweredWithTheKnownOnes(String route) {
    Answer answer = admin.get("/api/apps/shpo/" + route);

    assertThat(answer.status()).isEqualTo(404);
    assertThat(answer.detail()).contains("'shpo'", app);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          GET | ?limit=0    | 400 | from 1 to 1000
          GET | ?limit=1001 | 400 | from 1 to 1000
          GET | ?limit=many | 400 | 'many' is not a valid limit
          GET | ?after=2    | 400 | 'after' must be
          GET | /nonsense   | 404 | no recording 'nonsense'
          GET | /a/b        | 404 | no route GET
          PUT | /a          | 405 | PUT
          """)
  void aBadRequestIsAProblemThatNamesTheCause(
      String method, String rest, int status, String cause) {
    Answer answer = admin.send(method, recordings + rest, "");

    assertThat(answer.status()).isEqualTo(status);
    assertThat(answer.header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(answer.detail()).contains(cause);
  }
}
