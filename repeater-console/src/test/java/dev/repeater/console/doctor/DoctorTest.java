package dev.repeater.console.doctor;

import static dev.repeater.console.TestServer.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.repeater.console.Agents;
import dev.repeater.console.Client;
import dev.repeater.console.TestServer;
import dev.repeater.console.Traffic;
import dev.repeater.console.app.AgentView;
import dev.repeater.console.token.Tokens;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Refusal;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Metadata;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DoctorTest {
  @RegisterExtension final Agents agents = new Agents();
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = agents.app();

  private static Heartbeat.Builder healthy() {
    return Heartbeat.builder()
        .ready(true)
        .sample("10/min")
        .plugins(Map.of("servlet-jakarta", "active", "jdbc", "idle"))
        .counts(Map.of("seen", 900L, "sampled", 100L, "sent", 100L));
  }

  private static Heartbeat.Builder reaching(String target, String site) {
    return healthy().reached(List.of(new Reach(Reach.Reason.NO_PLUGIN, "socket", target, site, 3)));
  }

  private JsonNode diagnosis() {
    return admin.get("/api/apps/" + app + "/doctor").json();
  }

  private List<String> findings() {
    return diagnosis()
        .get("findings")
        .valueStream()
        .map(
            each ->
                each.get("level").asString()
                    + " "
                    + each.get("kind").asString()
                    + ": "
                    + each.get("summary").asString())
        .toList();
  }

  static Stream<Arguments> statuses() {
    return Stream.of(
        arguments(healthy().counts(Map.of()), "problem nothing_seen"),
        arguments(
            healthy().counts(Map.of()).plugins(Map.of("jdbc", "active")),
            "problem no_entry_plugin"),
        arguments(healthy().counts(Map.of("seen", 5L, "excluded", 5L)), "problem all_excluded"),
        arguments(healthy().counts(Map.of("seen", 5L, "excluded", 1L)), "problem nothing_sampled"),
        arguments(healthy().sample("none"), "problem sampling_off"),
        arguments(healthy().sample("0%"), "problem sampling_off"),
        arguments(healthy().state(Heartbeat.State.FROZEN).counts(Map.of()), "problem frozen"),
        arguments(
            healthy().state(Heartbeat.State.STANDBY).plugins(Map.of()).counts(Map.of()),
            "problem standby"),
        arguments(
            healthy().troubles(List.of("The heap is nearly full.")),
            "problem backing_off: The agent on test-host is held back: The heap is nearly full."),
        arguments(
            healthy().counts(Map.of("seen", 900L, "sampled", 100L, "dropped.memory", 6L)),
            "problem drops: The agent on test-host has dropped 6 of 100 recordings for the reason 'memory'."),
        arguments(
            healthy().counts(Map.of("seen", 900L, "sampled", 100L, "dropped.memory", 5L)),
            "note drops"),
        arguments(
            healthy().counts(Map.of("seen", 900L, "sampled", 100L, "dropped.static-file", 50L)),
            "note drops"),
        arguments(
            healthy().plugins(Map.of("jdbc", "suspended: it threw")), "problem plugin_suspended"),
        arguments(
            healthy().plugins(Map.of("jdbc", "skipped: too old")),
            "note plugin_skipped: The agent on test-host has a plugin skipped: jdbc (too old)."),
        arguments(
            reaching("10.0.0.7:6379", null),
            "problem unmocked: Recorded requests reach, with no plugin to record it: socket 10.0.0.7:6379."));
  }

  @ParameterizedTest
  @MethodSource("statuses")
  void eachCauseIsOneFinding(Heartbeat.Builder status, String finding) {
    agents.join(Mode.RECORD, "a", status);
    assertThat(findings()).singleElement().asString().startsWith(finding);
    assertThat(diagnosis().get("healthy").asBoolean()).isEqualTo(finding.startsWith("note"));
  }

  @Test
  void agentsWithOneCauseShareAFindingAndComeFirst() {
    agents.join(Mode.RECORD, "a", healthy());
    assertThat(findings()).isEmpty();
    agents.join(Mode.RECORD, "b", healthy().counts(Map.of()));
    agents.join(Mode.RECORD, "c", healthy().state(Heartbeat.State.FROZEN));
    agents.join(Mode.RECORD, "d", healthy().state(Heartbeat.State.FROZEN));

    assertThat(findings())
        .containsExactly(
            "problem frozen: 2 agents are frozen.",
            "note nothing_seen: The agent on test-host has seen no call yet.");
    assertThat(diagnosis().get("agents").findValuesAsString("instance"))
        .containsExactly("c", "d", "b", "a");
  }

  @Test
  void anAppWhoseAgentWasRefusedIsToldWhy() {
    String token = server.bean(Tokens.class).issueAgent("other", "bank", Mode.RECORD).secret();
    agents.greet(token, Mode.RECORD, "a").expect(Refusal.class);
    assertThat(String.join("\n", findings()))
        .contains(
            "problem refused: An agent dialled from",
            "the token is for app=bank",
            "problem no_agent: No agent of " + app + " has ever connected");
  }

  @Test
  void anUnknownTokenIsOfferedAsTheReasonThatThereIsNoAgent() {
    eventually()
        .untilAsserted(
            () -> {
              assertThatThrownBy(() -> agents.greet("rpt_guess", Mode.RECORD, "a")).isNotNull();
              assertThat(findings().get(0)).contains("perhaps of this app", "token is unknown");
            });
  }

  @Test
  void aReplayAgentSaysWhyItIsNotReady() {
    agents.join(Mode.REPLAY, "a", Heartbeat.builder().troubles(List.of("No HTTP port is open.")));
    assertThat(findings())
        .hasSize(2)
        .contains(
            "problem not_ready: The agent on test-host is not ready to replay. No HTTP port is open.");
  }

  @Test
  void aHostThatReplaysMayReachIsNoProblem() {
    admin.put("/api/apps/" + app + "/settings", "{\"revision\":0,\"allow\":[\"*.cdn.test\"]}");
    agents.join(Mode.RECORD, "a", reaching("img.cdn.test:443", null).revision(1));
    assertThat(findings()).isEmpty();
  }

  @Test
  void silenceOldSettingsAndAnotherVersionAreFound() {
    agents.join(Mode.RECORD, "a", healthy());
    Group all =
        new Group(
            server.bean(Metadata.class).agents().online(app, Instant.now()).stream()
                .map(agent -> AgentView.of(agent, 3))
                .toList());
    Instant now = all.agents().get(0).lastSeen();
    Settings settings = Settings.builder().revision(3).build();

    assertThat(new AgentChecks("shop", all, settings, now, "0.1", now).findings())
        .map(each -> each.level() + " " + each.kind())
        .containsExactly("NOTE SETTINGS_NOT_APPLIED");
    assertThat(new AgentChecks("shop", all, settings, now, "0.2", now.plusSeconds(21)).findings())
        .map(each -> each.level() + " " + each.kind())
        .containsExactly("PROBLEM STALE", "PROBLEM SETTINGS_NOT_APPLIED", "NOTE VERSION_MISMATCH");
  }

  @Test
  void whatAnAgentSaysIsMaskedBeforeItIsStoredAndStaysTextOnAPage() {
    String site = "com.example.auth.TokenClient.fetch(TokenClient.java:18)";
    agents.join(
        Mode.RECORD,
        "a/<b>",
        reaching("token-service:8443", site)
            .troubles(List.of("<img src=x> " + Traffic.EMAIL + " password=hunter2 \033[2J")));

    assertThat(server.bean(Metadata.class).agents().online(app, Instant.now()).toString())
        .doesNotContain(Traffic.EMAIL, "hunter2", "\033");
    for (String page : List.of("/agents", "/agent?instance=a%2F%3Cb%3E")) {
      assertThat(server.browser().get("/apps/" + app + page).body())
          .contains("&lt;img src=x&gt; ***", "token-service:8443", site)
          .doesNotContain("<img src=x", "<b>");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "auth:8080",
        "secret:8200",
        "api.token:443",
        "[::1]:5432",
        "192.168.100.200:13306",
        "/var/log/shop/2027-01-02.log"
      })
  void anAddressIsNotMistakenForASecret(String target) {
    agents.join(Mode.RECORD, "a", reaching(target, null));
    assertThat(diagnosis().at("/reached/0/target").asString()).isEqualTo(target);
  }
}
