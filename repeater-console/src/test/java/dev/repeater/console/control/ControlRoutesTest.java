package dev.repeater.console.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.AgentClient;
import dev.repeater.console.Agents;
import dev.repeater.console.Client;
import dev.repeater.console.TestServer;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Command;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Metadata;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class ControlRoutesTest {
  @RegisterExtension final Agents agents = new Agents();
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = agents.app();

  private Client.Answer give(String json) {
    return admin.post("/api/apps/" + app + "/agents/commands", json.replace('\'', '"'));
  }

  private static void report(AgentClient agent, Heartbeat.State state, long revision) {
    agent.send(Heartbeat.builder().state(state).revision(revision).build()).expect(Ack.class);
  }

  @Test
  void aCommandReachesOneInstanceAndIsAnsweredOnceThatReportsItsNewState() {
    AgentClient named = agents.join(Mode.RECORD, "a", Heartbeat.builder());
    AgentClient other = agents.join(Mode.RECORD, "b", Heartbeat.builder());
    var answer =
        CompletableFuture.supplyAsync(
            () -> give("{'command':'freeze','instance':'a','waitSeconds':50}"));

    assertThat(named.expect(Command.class)).isEqualTo(Command.FREEZE);
    assertThat(answer).isNotDone();
    report(named, Heartbeat.State.FROZEN, 0);

    assertThat(answer.join().body())
        .contains("\"obeyed\":true,\"frozen\":false", "\"state\":\"frozen\"");
    assertThat(other.received()).isEmpty();
  }

  @Test
  void aFrozenAppHoldsForLaterInstancesAndThoseThatLagAreNamed() {
    AgentClient first = agents.join(Mode.RECORD, "a", Heartbeat.builder());
    JsonNode answer = give("{'command':'freeze','waitSeconds':0}").json();

    assertThat(answer.get("obeyed").asBoolean()).isFalse();
    assertThat(answer.at("/items/0").toString())
        .contains("\"instance\":\"a\"", "\"obeyed\":false", "\"state\":\"active\"");
    assertThat(first.expect(Settings.class).frozen()).isTrue();
    assertThat(agents.greet(server.adminToken(), Mode.RECORD, "b").expect(Settings.class).frozen())
        .isTrue();
    assertThat(give("{'command':'resume','instance':'a'}").detail()).contains("resume the app");

    give("{'command':'resume','waitSeconds':0}");
    assertThat(first.expect(Settings.class).frozen()).isFalse();
    assertThat(first.expect(Command.class)).isEqualTo(Command.RESUME);
  }

  @Test
  void anAgentHasUninstalledOnceItIsGone() {
    AgentClient agent = agents.join(Mode.RECORD, "a", Heartbeat.builder());
    var answer =
        CompletableFuture.supplyAsync(() -> give("{'command':'uninstall','waitSeconds':50}"));
    assertThat(agent.expect(Command.class)).isEqualTo(Command.UNINSTALL);
    agent.close();
    assertThat(answer.join().json().get("obeyed").asBoolean()).isTrue();
  }

  @Test
  void aReplayAgentTakesNoCommandEvenOneThatIsStoredForIt() {
    AgentClient replaying = agents.join(Mode.REPLAY, "a", Heartbeat.builder());
    for (String body : List.of("{'command':'uninstall'}", "{'command':'freeze','instance':'a'}")) {
      assertThat(give(body).status()).isEqualTo(409);
      assertThat(give(body).detail()).contains("replay mode");
    }

    AgentClient recording = agents.join(Mode.RECORD, "b", Heartbeat.builder());
    server
        .bean(Metadata.class)
        .commands()
        .add(app, List.of("a", "b"), Command.UNINSTALL, Instant.now());
    recording.expect(Command.class);
    report(replaying, Heartbeat.State.ACTIVE, 0);
  }

  @Test
  void aWrongCommandSaysWhatIsWrong() {
    agents.join(Mode.RECORD, "a", Heartbeat.builder());
    assertThat(give("{'command':'replay'}").detail())
        .contains("start, freeze, resume or uninstall");
    assertThat(give("{'command':'start','instance':''}").status()).isEqualTo(404);
    assertThat(give("{'command':'start','waitSeconds':51}").detail()).contains("from 0 to 50");
  }
}
