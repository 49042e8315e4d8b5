package dev.repeater.console.gateway;

import static dev.repeater.console.AgentClient.hello;
import static dev.repeater.console.AgentClient.pack;
import static dev.repeater.console.TestServer.eventually;
import static dev.repeater.model.link.Mode.RECORD;
import static dev.repeater.model.link.Mode.REPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.console.AgentClient;
import dev.repeater.console.TestServer;
import dev.repeater.console.Traffic;
import dev.repeater.console.token.Tokens;
import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Recordings;
import dev.repeater.model.link.Refusal;
import dev.repeater.model.link.Replay;
import dev.repeater.model.link.Settings;
import dev.repeater.model.value.Value;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.seal.Sealer;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class GatewayTest {
  private static final Heartbeat IDLE = Heartbeat.builder().ready(true).build();

  private final TestServer server = TestServer.shared();
  private final Tokens tokens = server.bean(Tokens.class);
  private final String app = server.newApp();
  private final List<AgentClient> dialled = new ArrayList<>();

  @AfterEach
  void disconnect() {
    dialled.forEach(AgentClient::close);
  }

  private AgentClient dial(String token) {
    AgentClient agent = new AgentClient(server.url(), token);
    dialled.add(agent);
    return agent;
  }

  private AgentClient join(Mode mode, String instance) {
    return dial(server.adminToken()).join(hello(app, mode, "b1", instance));
  }

  private JsonNode agents() {
    return server.admin().get("/api/apps/" + app + "/agents").json().get("items");
  }

  private int stored() {
    return server.admin().get("/api/apps/" + app + "/recordings").json().get("total").asInt();
  }

  private static void assertRefused(AgentClient agent, String... reasons) {
    assertThat(agent.expect(Refusal.class).reason()).contains(reasons);
    eventually().until(agent::closedByServer);
  }

  private Recording withRandomBytes(int count) {
    byte[] bytes = new byte[count];
    new Random(1).nextBytes(bytes);
    Call call = Call.builder("java", "big", Payload.of(Payload.TREE, Value.of(bytes))).build();
    return Traffic.recording(app, "POST /users").toBuilder().calls(List.of(call)).build();
  }

  private void command(String forApp, String instance, Attempt attempt) {
    byte[] replay = MessageFormat.encode(new Replay(List.of(attempt)));
    server
        .bean(MessageBus.class)
        .publish(Topic.COMMANDS, List.of(server.bean(Sealer.class).seal(forApp, instance, replay)));
  }

  @Test
  void anUnknownTokenGets401() {
    assertThatThrownBy(() -> dial("rpt_guess"))
        .cause()
        .isInstanceOfSatisfying(
            WebSocketHandshakeException.class,
            refused -> assertThat(refused.getResponse().statusCode()).isEqualTo(401));
  }

  @Test
  void anAgentsTokenIsGoodForOneAppAndOneMode() {
    String secret = tokens.issueAgent("prod", app, RECORD).secret();

    assertRefused(dial(secret).send(hello("bank", RECORD, "b1", "a")), "app=" + app, "app=bank");
    assertRefused(dial(secret).send(hello(app, REPLAY, "b1", "a")), "mode=record", "mode=replay");
    assertThat(server.admin().get("/api/apps/bank/agents").status()).isEqualTo(404);

    dial(secret).join(hello(app, RECORD, "b1", "a")).store(Traffic.recordings(app, "a", 1));
    assertThat(stored()).isEqualTo(1);
  }

  @Test
  void revokingATokenClosesItsLinksOnly() {
    Tokens.Issued issued = tokens.issueAgent("prod", app, RECORD);
    AgentClient revoked = dial(issued.secret()).join(hello(app, RECORD, "b1", "a"));
    AgentClient other = join(RECORD, "b");

    server.admin().delete("/api/tokens/" + issued.token().id());

    assertRefused(revoked, "revoked");
    assertThat(other.send(IDLE).expect(Ack.class).batch()).isZero();
  }

  @Test
  void aRevocationByAnotherProcessIsFoundByTheSweep() {
    Tokens.Issued issued = tokens.issueAgent("prod", app, RECORD);
    AgentClient agent = dial(issued.secret()).join(hello(app, RECORD, "b1", "a"));

    server.bean(Metadata.class).tokens().delete(issued.token().id());
    server.bean(Links.class).sweep(Instant.now());

    assertRefused(agent, "revoked");
  }

  @Test
  void whatBreaksTheProtocolIsRefusedWithTheReason() {
    String admin = server.adminToken();
    Recordings batch = new Recordings(1, pack(Traffic.recordings(app, "a", 1)));

    assertRefused(dial(admin).send(hello("my\nshop", RECORD, "b", "a")), "'my shop' cannot name");
    assertRefused(dial(admin).send(hello(app, RECORD, "b".repeat(256), "a")), "255 characters");
    assertRefused(dial(admin).send(batch), "must begin with a hello");
    assertRefused(dial(admin).send(new byte[] {9, 'H'}), "link version 9");
    assertRefused(join(REPLAY, "a").send(batch), "mode=replay may not send Recordings");
    assertRefused(join(RECORD, "b").send(new Outcomes(List.of())), "may not send Outcomes");
    assertRefused(join(RECORD, "c").send(hello("bank", RECORD, "b", "c")), "may not send Hello");
    assertRefused(join(RECORD, "d").send(new byte[Message.MAX_BYTES + 1]), "larger than 32 MiB");
    assertThat(stored()).isZero();
  }

  @Test
  void presenceFollowsHeartbeatsAndEndsWithTheConnection() {
    AgentClient agent = dial(server.adminToken());
    agent.send(hello(app, REPLAY, "b1", "a")).expect(Settings.class);
    assertThat(agents().at("/0/ready").asBoolean()).isFalse();

    agent
        .send(
            Heartbeat.builder()
                .ready(true)
                .counts(Map.of("seen", 4L))
                .plugins(Map.of("jdbc", "active"))
                .build())
        .expect(Ack.class);

    assertThat(agents().get(0).toString())
        .contains(
            "\"instance\":\"a\"",
            "\"build\":\"b1\"",
            "\"mode\":\"replay\"",
            "\"ready\":true",
            "\"counts\":{\"seen\":4}",
            "\"plugins\":{\"jdbc\":\"active\"}");
    agent.close();
    // Well within the expiry, which would remove it too.
    eventually().atMost(Presence.EXPIRY.dividedBy(2)).until(() -> agents().isEmpty());
  }

  @Test
  void aSilentAgentExpires() {
    AgentClient agent = join(RECORD, "a");

    server.bean(Links.class).sweep(Instant.now().plus(Presence.EXPIRY).plusSeconds(1));

    assertThat(agents()).isEmpty();
    eventually().until(agent::closedByServer);
  }

  @Test
  void anAgentThatDialsAgainReplacesItsEarlierLink() {
    AgentClient earlier = join(REPLAY, "a");
    AgentClient later = join(REPLAY, "a");

    eventually().until(earlier::closedByServer);
    command(app, "a", new Attempt("1", Traffic.recording(app, "a"), List.of(), false, 1));

    assertThat(agents()).hasSize(1);
    assertThat(later.expect(Replay.class).attempts()).hasSize(1);
  }

  @Test
  void batchesSentWithoutWaitingAreAcknowledgedInOrderAndStoredOnce() {
    AgentClient agent = join(RECORD, "a");
    byte[] repeated = pack(Traffic.recordings(app, "a", 10));

    for (int number = 1; number <= 40; number++) {
      agent.send(
          new Recordings(
              number, number % 2 == 0 ? repeated : pack(Traffic.recordings(app, "a", 10))));
    }

    for (int number = 1; number <= 40; number++) {
      assertThat(agent.expect(Ack.class).batch()).isEqualTo(number);
    }
    assertThat(stored()).isEqualTo(210);
  }

  @Test
  void whatCanNeverBeStoredIsAcknowledgedAndCountedAndTheRestKept() {
    AgentClient agent = join(RECORD, "a");
    Recording malformed = Traffic.recording(app, "a").toBuilder().id("no id").build();

    agent.store(List.of(Traffic.recording("bank", "a"), malformed, Traffic.recording(app, "a")));
    assertThat(agent.send(new Recordings(2, new byte[] {1, 2, 3})).expect(Ack.class).batch())
        .isEqualTo(2);
    agent.send(IDLE).expect(Ack.class);

    assertThat(stored()).isEqualTo(1);
    assertThat(agents().at("/0/counts/rejected").asInt()).isEqualTo(3);
  }

  @Test
  void aClockThatJumpsAboutOpensOnlySoManyIndicesAndHoldsUpNobodyElse() {
    AgentClient agent = join(RECORD, "a");
    Instant now = Instant.now();

    agent.store(
        IntStream.rangeClosed(-StrayDays.MAX_DAYS - 5, 0)
            .mapToObj(step -> now.plus(Duration.ofDays(10L * step)))
            .map(time -> RecordingIds.of(time.toEpochMilli() * 1000, 1))
            .map(id -> Traffic.recording(app, "a").toBuilder().id(id).build())
            .toList());
    agent.send(IDLE).expect(Ack.class);

    assertThat(stored()).isEqualTo(StrayDays.MAX_DAYS + 1);
    assertThat(agents().at("/0/counts/rejected").asInt()).isEqualTo(5);
  }

  @Test
  void moreOfTheLargestRecordingsThanMayWaitAtOnceAreAllStored() {
    AgentClient agent = join(RECORD, "a");

    for (int number = 1; number <= 6; number++) {
      agent.send(new Recordings(number, pack(List.of(withRandomBytes(RecordingFormat.MAX_BYTES)))));
    }

    eventually().until(() -> agent.received().size() == 6);
    assertThat(stored()).isEqualTo(6);
  }

  @Test
  void anOutcomeReachesTheRunThatAskedForIt() {
    Recording recording = Traffic.recording(app, "a").toBuilder().calls(List.of()).build();
    join(RECORD, "a").store(List.of(recording));
    AgentClient agent = join(REPLAY, "b");
    String runs = "/api/apps/" + app + "/runs";
    String run = runs + "/" + server.admin().post(runs, "{}").json().get("id").asString();

    String attempt = agent.expect(Replay.class).attempts().get(0).id();
    agent.send(
        new Outcomes(
            List.of(new Outcome(attempt, recording.id(), recording.entry(), List.of(), null))));

    eventually().until(() -> server.admin().get(run).json().get("passed").asInt() == 1);
  }

  @Test
  void aCommandReachesOnlyTheReplayingAgentThatItNames() {
    AgentClient named = join(REPLAY, "a");
    AgentClient other = join(REPLAY, "b");
    AgentClient recording = join(RECORD, "c");
    Attempt attempt = new Attempt("1", withRandomBytes(1 << 20), List.of(), false, 1);

    command("bank", "b", attempt);
    command(app, "c", attempt);
    command(app, "gone", attempt);
    command(app, "a", attempt);

    assertThat(RecordingFormat.encode(named.expect(Replay.class).attempts().get(0).recording()))
        .isEqualTo(RecordingFormat.encode(attempt.recording()));
    assertThat(other.send(IDLE).expect(Message.class)).isInstanceOf(Ack.class);
    assertThat(recording.send(IDLE).expect(Message.class)).isInstanceOf(Ack.class);
  }
}
