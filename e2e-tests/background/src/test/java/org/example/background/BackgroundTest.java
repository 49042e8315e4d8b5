package org.example.background;

import static dev.repeater.harness.RecordAndReplay.body;
import static dev.repeater.model.link.Reach.Reason.BLOCKED;
import static dev.repeater.model.link.Reach.Reason.START_UP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Draw;
import dev.repeater.model.Effect;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Reach;
import java.net.http.HttpRequest;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Follows one replaying JVM from its start, through its first attempt, to its shutdown. The
 * recording JVM beside it shows that the service would do all that the other is kept from.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BackgroundTest {
  private static final int STARTING = 1;
  private static final int FIRST_ATTEMPT = 2;
  private static final int GUARDED = 3;
  private static final int SHUTDOWN = 4;

  private static Servers servers;
  private static Stub oldStub;
  private static Stub newStub;
  private static RecordAndReplay pair;

  @BeforeAll
  static void start() throws Exception {
    servers = new Servers();
    oldStub = new Stub();
    newStub = new Stub();
    pair = new RecordAndReplay(servers.service("old", oldStub), servers.service("new", newStub));
    pair.recorder().awaitOutput("listening on");
    pair.replayer().awaitOutput("listening on");
  }

  @AfterAll
  static void stop() throws Exception {
    pair.close();
    oldStub.close();
    newStub.close();
    servers.stop();
  }

  @Test
  @Order(STARTING)
  void itRunsNoJobButKeepsHouse() {
    awaitDone(
        pair.recorder(),
        "ran a fixed delay",
        "ran a cron",
        "ran a configured task",
        "ran a Quartz job");
    awaitDone(pair.replayer(), "kept house");

    awaitListed(
        BLOCKED,
        "job",
        "org.example.background.Jobs.often",
        "org.example.background.Jobs.byCron",
        "org.example.background.Jobs",
        "Quartz scheduler quartzScheduler",
        "XXL-JOB executor");
    assertThat(pair.replayer().output()).doesNotContain("[ran ");
  }

  @Test
  @Order(STARTING)
  void itTakesNoMessageAndCommitsNoOffset() throws Exception {
    Stream.of(Servers.JMS_QUEUES, Servers.AMQP_QUEUES, List.of("kafka-container", "kafka-poll"))
        .flatMap(List::stream)
        .forEach(source -> awaitDone(pair.recorder(), "took " + source));
    awaitDone(pair.replayer(), "subscribed", "unsubscribed");

    awaitListed(
        BLOCKED,
        "consumer",
        "JMS listener on new-jms-container",
        "RabbitMQ listener on new-amqp-container",
        "Kafka listener on new-kafka",
        "JMS queue://new-jms-receive",
        "RabbitMQ queue new-amqp-consume",
        "Kafka poll of [new-kafka]",
        "Kafka commit");
    assertNothingWasTaken();
  }

  @Test
  @Order(STARTING)
  void itRegistersNowhere() {
    awaitRequests(
        oldStub,
        "POST /eureka/apps/SERVICE",
        "PUT /eureka/apps/SERVICE/",
        "PUT /v1/agent/service/register");

    awaitListed(
        BLOCKED, "registry", "EurekaServiceRegistry.register", "ConsulServiceRegistry.register");
    get("/actuator/health");
    awaitListed(BLOCKED, "registry", "CloudEurekaClient.renew");
    assertNoRegistration();
  }

  @Test
  @Order(STARTING)
  void itsSqlIsRealAndListedWhileItStarts() throws SQLException {
    assertThat(get("/actuator/probe/begin")).isEqualTo("done");

    assertThat(servers.chores("new")).containsExactly(1L);
    awaitListed(START_UP, "sql", "CREATE", "INSERT");
    awaitListed(START_UP, "socket", servers.databaseAddress());
  }

  @Test
  @Order(FIRST_ATTEMPT)
  void chatterIsNotRecordedAndFailsNoReplay() {
    Recording recording = pair.record("/chatter");
    awaitRequests(
        oldStub,
        "GET /logs/logback",
        "GET /logs/log4j",
        "GET /logs/jul",
        "POST /pushed",
        "POST /otlp",
        "POST /flushed",
        "GET /v1/catalog/services");
    Outcome outcome = pair.replay(recording);
    var judgement = Judge.judge(recording, outcome);

    assertThat(body(recording.entry()))
        .matches("true UP \\[billing] null timed \\w{32} \\w{16} \\w{32}");
    assertThat(recording.incomplete()).isNull();
    assertThat(recording.calls())
        .filteredOn(call -> call.effect() != Effect.HOUSEKEEPING)
        .extracting(Call::operation)
        .containsExactly("select 'lazy'", "select 'timed'");
    assertThat(recording.draws())
        .extracting(Draw::site)
        .noneMatch(site -> site.contains("Chatter.ship") || site.startsWith("brave"));
    assertThat(body(outcome.entry())).isEqualTo(body(recording.entry()));
    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.PASSED);
    assertThat(
            pair.recorderConsole()
                .awaitHeartbeat(status -> status.counts().getOrDefault("sent", 0L) > 0)
                .reached())
        .extracting(Reach::target)
        .isEmpty();
    awaitListed(BLOCKED, "socket", newStub.address());
    assertThat(newStub.requests())
        .noneMatch(request -> request.matches(".* /(logs|pushed|otlp|flushed).*"));
  }

  @ParameterizedTest
  @Order(GUARDED)
  @CsvSource({
    "insert, INSERT chore",
    "ddl, DROP chore",
    "lock, SELECT chore",
    "procedure, CALL rand",
    "batch, a batch",
    "row, a change through a result set",
    "prepared, INSERT chore",
    "commit, COMMIT",
    "autoCommit, COMMIT",
    "isolation, COMMIT",
    "embedded, INSERT chore"
  })
  void aBackgroundWriteIsRefused(String probe, String name) throws SQLException {
    assertThat(get("/actuator/probe/" + probe))
        .startsWith("Repeater: ")
        .endsWith("blocked: " + name);
    assertThat(servers.chores("new")).containsExactly(1L);
  }

  @Test
  @Order(GUARDED)
  void readsThePoolDiscoveryAndTheHealthCheckGoOn() {
    long fetches = fetches();

    assertThat(get("/actuator/probe/renew")).isEqualTo("done");
    assertThat(get("/actuator/probe/read")).isEqualTo("500 true");
    assertThat(get("/actuator/health")).startsWith("{\"status\":\"UP\"");
    await().atMost(Jvm.PATIENCE).until(() -> fetches() > fetches);
  }

  @Test
  @Order(SHUTDOWN)
  void itLeavesEverythingAsItWasWhenItShutsDown() throws Exception {
    awaitListed(BLOCKED, "sql", "INSERT chore", "DROP chore", "COMMIT", "a batch");
    // Long enough for both brokers' clients to send a keep-alive.
    await()
        .during(Duration.ofSeconds(7))
        .atMost(Jvm.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(
                        listed(
                            pair.replayerConsole().awaitHeartbeat(any -> true), BLOCKED, "socket"))
                    .containsOnly(newStub.address()));
    int sent = newStub.requests().size();

    pair.recorder().signal("TERM");
    pair.replayer().signal("TERM");
    pair.recorder().awaitExit();
    pair.replayer().awaitExit();

    assertThatThrownBy(() -> servers.chores("old")).hasMessageContaining("not found");
    assertThat(servers.chores("new")).containsExactly(1L);
    awaitRequests(
        oldStub, "DELETE /eureka/apps/SERVICE/", "PUT /v1/agent/service/deregister", "POST /write");
    assertNoRegistration();
    assertThat(newStub.requests().stream().skip(sent))
        .allMatch(request -> request.startsWith("GET "));
    assertThat(pair.replayer().output())
        .contains("[ended the loop of Kafka]", "[ended the loop of JMS]")
        .doesNotContain("crashed", "[ran ", "Hook threw");
    assertNothingWasTaken();
  }

  private static void assertNothingWasTaken() throws Exception {
    assertThat(pair.replayer().output()).doesNotContain("[took ");
    for (String queue : Servers.JMS_QUEUES) {
      assertThat(servers.dispatchedByJms("new-" + queue)).as(queue).isZero();
    }
    for (String queue : Servers.AMQP_QUEUES) {
      assertThat(servers.amqpQueue("new-" + queue).getMessageCount()).as(queue).isOne();
      assertThat(servers.amqpQueue("new-" + queue).getConsumerCount()).as(queue).isZero();
    }
    assertThat(servers.kafkaGroups())
        .containsExactlyInAnyOrder("old-container", "old-poll", "old-seek");
  }

  private static void assertNoRegistration() {
    assertThat(newStub.requests())
        .noneMatch(request -> request.matches("(POST|PUT|DELETE) /(eureka|v1|xxl).*"));
  }

  private static long fetches() {
    return newStub.requests().stream().filter(request -> request.startsWith("GET /eureka")).count();
  }

  private static String get(String path) {
    return new String(
        pair.send(HttpRequest.newBuilder(RecordAndReplay.uri(pair.replayer(), path))).body(),
        UTF_8);
  }

  private static void awaitDone(Jvm jvm, String... things) {
    Stream.of(things).forEach(thing -> jvm.awaitOutput(Pattern.quote("[" + thing + "]")));
  }

  private static void awaitRequests(Stub stub, String... starts) {
    await()
        .atMost(Jvm.PATIENCE)
        .untilAsserted(() -> assertThat(String.join("\n", stub.requests())).contains(starts));
  }

  private static void awaitListed(Reach.Reason reason, String kind, String... targets) {
    await()
        .atMost(Jvm.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(listed(pair.replayerConsole().awaitHeartbeat(any -> true), reason, kind))
                    .contains(targets));
  }

  private static List<String> listed(Heartbeat status, Reach.Reason reason, String kind) {
    return status.reached().stream()
        .filter(reach -> reach.reason() == reason && reach.kind().equals(kind))
        .map(Reach::target)
        .toList();
  }
}
