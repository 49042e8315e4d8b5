package dev.repeater.console.settings;

import static dev.repeater.console.TestServer.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.AgentClient;
import dev.repeater.console.Agents;
import dev.repeater.console.Client;
import dev.repeater.console.TestServer;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.SettingsStore;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SettingsRoutesTest {
  @RegisterExtension final Agents agents = new Agents();
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = agents.app();
  private final String route = "/api/apps/" + app + "/settings";

  private Client.Answer put(String json) {
    return admin.put(route, json.replace('\'', '"'));
  }

  private boolean applied() {
    return admin
        .get("/api/apps/" + app + "/agents")
        .json()
        .at("/items/0/settingsApplied")
        .asBoolean();
  }

  @Test
  void whatIsSavedBeforeTheFirstAgentIsInItsWelcome() {
    assertThat(admin.get(route).json().get("revision").asInt()).isZero();
    put(
        "{'revision':0,'sample':'5 %','exclude':['post  /login','POST /login','\u200b/a\u00a0'],'allow':['Cache.test:6379'],'defaultExcludes':false,"
            + "'endpoints':[{'pattern':'/hot/**','sample':'1/min'}]}");

    Settings welcome = agents.greet(server.adminToken(), Mode.RECORD, "a").expect(Settings.class);
    assertThat(welcome.revision()).isEqualTo(1);
    assertThat(welcome.sample()).hasToString("5%");
    assertThat(welcome.exclude()).hasToString("[POST /login, /a]");
    assertThat(welcome.allow()).hasToString("[cache.test:6379]");
    assertThat(welcome.defaultExcludes()).isFalse();
    assertThat(welcome.endpoints().get(0).sampling()).hasToString("1/min");
  }

  @Test
  void aFileMayHaveCommentsTrailingCommasAndAccentsAsMacOsSpellsThem() {
    JsonNode saved = put("// Ours\n{'revision':0,'exclude':['/cafe\u0301',],}").json();

    assertThat(saved.get("exclude")).hasToString("[\"/caf\u00e9\"]");
  }

  @Test
  void aChangeMadeThroughAnotherConsoleIsPushedAndTheStatusShowsWhenItIsApplied() {
    AgentClient agent = agents.join(Mode.REPLAY, "a", Heartbeat.builder());
    assertThat(applied()).isTrue();

    server
        .bean(Metadata.class)
        .settings()
        .save(new SettingsStore.Stored(app, 1, "{\"format\":1,\"sample\":\"all\"}", Instant.now()));

    assertThat(agent.expect(Settings.class).sample()).hasToString("all");
    assertThat(applied()).isFalse();
    agent.send(Heartbeat.builder().revision(1).build()).expect(Ack.class);
    assertThat(applied()).isTrue();
  }

  @Test
  void aStaleEditIsRefusedAndNoChangeIsNoRevision() {
    String saved = put("{'revision':0,'exclude':['/a']}").body();
    Client.Answer stale = put("{'revision':0,'exclude':['/b']}");

    assertThat(stale.status()).isEqualTo(409);
    assertThat(stale.detail()).contains("at revision 1", "from revision 0");
    assertThat(put(saved).body()).isEqualTo(saved);
  }

  @Test
  void anEditThatDoesNotMentionAFreezeKeepsIt() {
    put("{'revision':0,'frozen':true}");
    JsonNode saved = admin.put(route + "?revision=1", "{\"sample\":\"all\"}").json();

    assertThat(saved.get("frozen").asBoolean()).isTrue();
    assertThat(saved.get("revision").asInt()).isEqualTo(2);
  }

  @Test
  void settingsOfANewerFormatAreNeverTakenForTheDefaults() {
    server
        .bean(Metadata.class)
        .settings()
        .save(new SettingsStore.Stored(app, 1, "{\"format\":2}", Instant.now()));
    AgentClient agent = agents.greet(server.adminToken(), Mode.RECORD, "a");

    eventually().until(agent::closedByServer);
    assertThat(agent.received()).isEmpty();
    assertThat(admin.get(route).detail()).contains("newer release");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          {'sample':'all'}                                  | needs the 'revision'
          {'revision':0,'sample':'often'}                   | sample: 'often' is not a sampling
          {'revision':0,'exclude':['/a','admin']}           | exclude[1]: 'admin' is not an endpoint
          {'revision':0,'include':[null]}                   | include[0] has no value
          {'revision':0,'allow':['http://a']}               | allow[0]: 'http://a' is not a host
          {'revision':0,'endpoints':[{'pattern':'/a'}]}     | endpoints[0].sample has no value
          {'revision':0,'exclude':'/a'}                     | 'exclude' has a value of the wrong kind
          {'revision':0,'excludes':[]}                      | unknown field 'excludes'
          {'revision':0,'exclude':['/a'],'exclude':[]}      | Duplicate
          {'revision':0,'format':2}                         | have format 2
          """)
  void aWrongEditNamesItsFieldAndSavesNothing(String body, String cause) {
    assertThat(put(body).detail()).contains(cause);
    assertThat(admin.get("/api/apps/" + app + "/agents").status()).isEqualTo(404);
  }

  @Test
  void aListPastItsLimitIsRefused() {
    String many =
        IntStream.rangeClosed(0, SettingsDocument.MAX_ENTRIES)
            .mapToObj(i -> "'/" + i + "'")
            .collect(Collectors.joining(","));
    assertThat(put("{'revision':0,'exclude':[" + many + "]}").detail())
        .contains("exclude has 201 entries, and may have 200");
  }
}
