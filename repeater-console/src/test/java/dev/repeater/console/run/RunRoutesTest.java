package dev.repeater.console.run;

import static dev.repeater.console.TestServer.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.AgentClient;
import dev.repeater.console.Client;
import dev.repeater.console.TestServer;
import dev.repeater.console.Traffic;
import dev.repeater.model.Call;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Problem;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Replay;
import dev.repeater.model.value.Value;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.result.RunIds;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RunRoutesTest {
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = server.newApp();
  private final String runs = "/api/apps/" + app + "/runs";
  private final List<AgentClient> agents = new ArrayList<>();
  private final AgentClient recorder = agent(Mode.RECORD, "live");

  @AfterEach
  void disconnect() {
    agents.forEach(AgentClient::close);
  }

  @Test
  void aRunWaitsForItsAgentAndReplaysWhatExistedAtItsStart() {
    record("POST /users", 30);
    JsonNode started = start("{'waitSeconds':300}");
    assertThat(started.get("state").asString()).isEqualTo("waiting");
    assertThat(started.get("verdict").isNull()).isTrue();
    record("POST /users", 5);
    JsonNode run = serve(agent(Mode.REPLAY, "next"), started, RunRoutesTest::unchanged);
    assertThat(summary(run)).isEqualTo("finished passed 30 30 0 0");
    assertThat(run.get("build").asString()).isEqualTo("next");
    assertThat(admin.get(runs).json().get("items")).containsExactly(run);
  }

  @Test
  void failuresAreGroupedAcrossEndpointsAndShownMasked() {
    List<String> ids = record("POST /users", 3);
    record("POST /admins", 2);
    JsonNode run = serve(agent(Mode.REPLAY, "next"), start("{}"), RunRoutesTest::losingThePassword);
    assertThat(summary(run)).isEqualTo("finished failed 5 0 5 0");
    assertThat(run.get("groups")).hasSize(1);
    JsonNode group = run.get("groups").get(0);
    assertThat(group.toString().replace('"', '\''))
        .contains(
            "'verdict':'failed','kind':'changed_arguments'",
            "'count':5,'endpoints':['POST /users','POST /admins'],'label':'UserMapper.insert'",
            "'differences':[{'path':'params.a','recorded':'***','replayed':null}]");

    String results = runs + "/" + run.get("id").asString() + "/results";
    JsonNode page = admin.get(results + "?limit=2&group=" + group.get("key").asString()).json();
    assertThat(page.get("items").findValuesAsString("recordingId")).isEqualTo(ids.subList(0, 2));
    assertThat(admin.get(results + "?after=" + page.get("next").asString()).json().get("items"))
        .hasSize(3);
    assertThat(admin.get(results + "?verdict=passed").json().get("items")).isEmpty();

    Client.Answer one = admin.get(results + "/" + ids.get(0));
    assertThat(one.json().at("/replayed/calls/0/match").asString()).isEqualTo("changed");
    assertThat(one.json().at("/replayed/calls/0/firstDivergence").asBoolean()).isTrue();
    assertThat(one.json().at("/recorded/calls/0/used").asBoolean()).isTrue();
    assertThat(one.body()).doesNotContain(Traffic.PASSWORD, Traffic.EMAIL, Traffic.COOKIE);
  }

  @Test
  void theUnstableResultsCanBeListed() {
    List<String> ids = record("POST /users", 3);
    AtomicBoolean cold = new AtomicBoolean(true);
    JsonNode run =
        serve(
            agent(Mode.REPLAY, "next"),
            start("{'concurrency':1}"),
            attempt -> cold.getAndSet(false) ? losingThePassword(attempt) : unchanged(attempt));

    JsonNode page =
        admin.get(runs + "/" + run.get("id").asString() + "/results?group=unstable").json();
    assertThat(page.get("items").findValuesAsString("recordingId")).containsExactly(ids.get(0));
  }

  @Test
  void aSideThatHasNothingIsLeftOutOfADifference() {
    record("POST /users", 1);
    JsonNode run =
        serve(
            agent(Mode.REPLAY, "next"), start("{}"), attempt -> outcome(attempt, List.of(), null));
    assertThat(run.at("/groups/0/example/differences/0").propertyNames())
        .containsExactly("path", "recorded");
  }

  @Test
  void selectorsNarrowEachOther() {
    List<String> ids = record("GET /a", 4);
    record("GET /b", 2);
    JsonNode started = start("{'endpoint':'GET /a','newest':2}");
    JsonNode run = serve(agent(Mode.REPLAY, "next"), started, RunRoutesTest::unchanged);
    assertThat(
            admin
                .get(runs + "/" + run.get("id").asString() + "/results")
                .json()
                .findValuesAsString("recordingId"))
        .isEqualTo(ids.subList(2, 4));
  }

  @Test
  void whatCannotBeJudgedIsGroupedByItsReasonAndNeverPasses() {
    List<String> ids = record("GET /a", 3);
    JsonNode started = start("{'waitSeconds':300}");
    admin.delete("/api/apps/" + app + "/recordings/" + ids.get(0));
    Problem problem = new Problem(Problem.Kind.NOT_RESTORABLE, "a cursor");
    JsonNode run = serve(agent(Mode.REPLAY, "next"), started, a -> outcome(a, List.of(), problem));
    assertThat(summary(run)).isEqualTo("finished unjudged 3 0 0 3");
    assertThat(run.get("groups").findValuesAsString("title"))
        .containsExactly(
            "A value cannot be restored: a cursor", "The recording was deleted during the run");
    assertThat(admin.get(runs + "/" + run.get("id").asString() + "/results/" + ids.get(0)).status())
        .isEqualTo(200);
  }

  @Test
  void aRunIsAbortedWithTheReasonThatNoAgentFits() {
    record("GET /a", 1);
    assertAborted(start("{'waitSeconds':0}"), "all in record mode");
    agent(Mode.REPLAY, "one");
    agent(Mode.REPLAY, "two");
    assertAborted(start("{}"), "several builds", "one, two");
    assertAborted(
        start("{'build':'three','waitSeconds':0}"), "No agent of the build three", "one, two");
  }

  @Test
  void aMockedRunDoesNotStartWithNoAgent() {
    record("GET /a", 1);
    recorder.close();
    eventually()
        .until(() -> admin.get("/api/apps/" + app + "/agents").json().get("items").isEmpty());
    assertAborted(
        start("{'waitSeconds':0}"), "No agent of " + app + " is connected", "mode=replay");
  }

  @Test
  void aRunSaysWhyItsAgentIsNotReady() {
    record("GET /a", 1);
    agent(Mode.REPLAY, "one")
        .send(Heartbeat.builder().troubles(List.of("No HTTP port is open.")).build())
        .expect(Ack.class);
    assertAborted(start("{'waitSeconds':0}"), "not ready", "No HTTP port is open.");
  }

  @Test
  void anotherTimeZoneIsNamedBeforeAnythingIsReplayed() {
    recorder.store(
        List.of(
            Traffic.recording(app, "GET /a").toBuilder().region("time zone Asia/Tokyo").build()));
    AgentClient agent = agent(Mode.REPLAY, "one");
    agent.send(Heartbeat.builder().ready(true).region("time zone UTC").build()).expect(Ack.class);
    JsonNode started = start("{'timeoutSeconds':600}");
    Attempt attempt = agent.expect(Replay.class).attempts().get(0);

    assertThat(show(started).get("warning").asString())
        .contains("has time zone UTC", "made with time zone Asia/Tokyo");
    assertThat(
            server.browser().get("/apps/" + app + "/runs/" + started.get("id").asString()).body())
        .contains("Asia/Tokyo");
    assertThat(admin.get("/api/apps/" + app + "/doctor").body()).contains("other_region");

    agent.send(new Outcomes(List.of(unchanged(attempt))));
    agent
        .send(Heartbeat.builder().ready(true).region("time zone Asia/Tokyo").build())
        .expect(Ack.class);
    assertThat(serve(agent, start("{}"), RunRoutesTest::unchanged).get("warning").isNull())
        .isTrue();
  }

  @Test
  void onlyTheAgentThatWasAskedIsBelievedAndItsDeathEndsTheRun() {
    record("GET /a", 1);
    AgentClient asked = agent(Mode.REPLAY, "one");
    AgentClient other = agent(Mode.REPLAY, "two");
    JsonNode started = start("{'build':'one','timeoutSeconds':600}");
    Attempt attempt = asked.expect(Replay.class).attempts().get(0);
    other.send(new Outcomes(List.of(unchanged(attempt))));
    other.send(Heartbeat.builder().ready(true).build()).expect(Ack.class);
    asked.close();
    assertAborted(started, "build one on test-host disconnected");
  }

  @Test
  void twoRunsTakeTurnsOnOneAgent() {
    record("GET /a", 1);
    AgentClient agent = agent(Mode.REPLAY, "one");
    start("{'timeoutSeconds':600}");
    Attempt attempt = agent.expect(Replay.class).attempts().get(0);
    JsonNode second = start("{}");
    assertThat(show(second).get("state").asString()).isEqualTo("waiting");
    agent.send(new Outcomes(List.of(unchanged(attempt))));
    assertThat(summary(serve(agent, second, RunRoutesTest::unchanged)))
        .isEqualTo("finished passed 1 1 0 0");
    JsonNode newest = admin.get(runs + "?limit=1").json();
    assertThat(admin.get(runs + "?after=" + newest.get("next").asString()).json().get("items"))
        .hasSize(1);
  }

  @Test
  void aRunThatADeadServerLeftIsAborted() {
    Instant then = Instant.now().minusSeconds(60);
    Run run =
        new Run(
            RunIds.create(then),
            app,
            "b",
            RunState.RUNNING,
            "{}",
            9,
            then,
            null,
            null,
            "gone",
            then,
            null);
    server.bean(Metadata.class).runs().add(run);
    assertAborted(admin.get(runs + "/" + run.id()).json(), "The server stopped");
  }

  @Test
  void anEmptySelectionExplainsItself() {
    assertThat(post("{}").detail()).contains("Nothing was recorded", "no active plugin for entry");
    recorder
        .send(Heartbeat.builder().plugins(Map.of("servlet-javax", "active")).build())
        .expect(Ack.class);
    assertThat(post("{}").detail()).contains("Nothing was recorded", "seen no call yet");
    Map<String, Long> counts = Map.of("seen", 9L, "sampled", 4L, "dropped.too-large", 4L);
    recorder.send(Heartbeat.builder().counts(counts).build()).expect(Ack.class);
    assertThat(post("{}").detail())
        .contains("seen 9 calls, sampled 4 and sent 0", "reason 'too-large'");
    record("GET /a", 1);
    Client.Answer answer = post("{'endpoint':'GET /b'}");
    assertThat(answer.status()).isEqualTo(409);
    assertThat(answer.detail()).contains("'GET /b'", "GET /a");
    assertThat(admin.get(runs).json().get("items")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {'ids':[]}                           | 'ids' is empty
          {'ids':['x']}                        | 'x' is not the id of a recording
          {'ids':[null]}                       | 'null' is not the id of a recording
          {'ids':['r00000000000010000000001']} | has no recording r00000000000010000000001
          {'concurrency':0}                    | 'concurrency' must be from 1 to 128
          {'newest':-1}                        | 'newest' must be from 1
          {'id':'x'}                           | unknown field 'id'
          """)
  void aWrongRequestIsRefusedWithItsCause(String body, String cause) {
    Client.Answer answer = post(body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.detail()).contains(cause);
  }

  @Test
  void aRunIsFoundOnlyUnderItsOwnAppAndWithSoundParameters() {
    record("GET /a", 1);
    String id = start("{'waitSeconds':0}").get("id").asString();
    String elsewhere = server.newApp();
    agents.add(server.agent(elsewhere, Mode.RECORD));
    assertThat(admin.get("/api/apps/" + elsewhere + "/runs/" + id).status()).isEqualTo(404);
    for (String missing :
        List.of("/x", "/" + id + "/results/x", "/" + id + "/results/" + RecordingIds.of(1, 1))) {
      assertThat(admin.get(runs + missing).status()).as(missing).isEqualTo(404);
    }
    for (String wrong : List.of("verdict=green", "limit=0", "after=x")) {
      assertThat(admin.get(runs + "/" + id + "/results?" + wrong).status())
          .as(wrong)
          .isEqualTo(400);
    }
  }

  private static Outcome unchanged(Attempt attempt) {
    Call insert = attempt.recording().calls().get(0);
    return outcome(
        attempt, List.of(insert.toBuilder().match(Match.EXACT).matched(0).build()), null);
  }

  private static Outcome losingThePassword(Attempt attempt) {
    Value params = Value.object().with("params", Value.list(Value.NULL, Value.of(Traffic.NOTE)));
    Call.Builder insert =
        attempt.recording().calls().get(0).toBuilder().request(Payload.of(Payload.SQL, params));
    return outcome(attempt, List.of(insert.match(Match.CHANGED).matched(0).build()), null);
  }

  private static Outcome outcome(Attempt attempt, List<Call> calls, Problem problem) {
    return new Outcome(
        attempt.id(), attempt.recording().id(), attempt.recording().entry(), calls, problem);
  }

  /** Answers the agent's attempts until the run is over. */
  private JsonNode serve(AgentClient agent, JsonNode run, Function<Attempt, Outcome> build) {
    return eventually()
        .pollInterval(Duration.ofMillis(10))
        .until(
            () -> {
              while (agent.received().poll() instanceof Replay replay) {
                agent.send(new Outcomes(replay.attempts().stream().map(build).toList()));
              }
              return show(run);
            },
            now -> now.hasNonNull("finishedAt"));
  }

  private void assertAborted(JsonNode started, String... reason) {
    JsonNode run = eventually().until(() -> show(started), now -> now.hasNonNull("finishedAt"));
    assertThat(summary(run)).startsWith("aborted unjudged").endsWith(" 0 0 0");
    assertThat(run.get("error").asString()).contains(reason);
  }

  private static String summary(JsonNode run) {
    List<String> fields = List.of("state", "verdict", "total", "passed", "failed", "unjudged");
    return String.join(" ", fields.stream().map(field -> run.get(field).asString()).toList());
  }

  private AgentClient agent(Mode mode, String build) {
    AgentClient agent = server.agent(app, mode, build, "instance-" + build);
    agents.add(agent);
    return agent;
  }

  private List<String> record(String endpoint, int count) {
    List<Recording> recordings = Traffic.recordings(app, endpoint, count);
    recorder.store(recordings);
    return recordings.stream().map(Recording::id).toList();
  }

  private Client.Answer post(String body) {
    return admin.post(runs, body.replace('\'', '"'));
  }

  private JsonNode start(String body) {
    Client.Answer answer = post(body);
    assertThat(answer.status()).as(answer.body()).isEqualTo(201);
    return answer.json();
  }

  private JsonNode show(JsonNode run) {
    return admin.get(runs + "/" + run.get("id").asString()).json();
  }
}
