package dev.repeater.console.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.console.Agents;
import dev.repeater.console.Client;
import dev.repeater.console.TestServer;
import dev.repeater.console.Traffic;
import dev.repeater.console.token.Tokens;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Refusal;
import dev.repeater.model.link.Settings;
import dev.repeater.storage.metadata.Host;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Token;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class HostRoutesTest {
  @RegisterExtension final Agents agents = new Agents();
  private final TestServer server = TestServer.shared();
  private final Client admin = server.admin();
  private final String app = agents.app();
  private static final String STARTED = "2027-03-01T12:00:00.120Z";
  private final Tokens tokens = server.bean(Tokens.class);
  private final String secret =
      admin
          .post("/api/tokens", "{\"name\":\"web\",\"mode\":\"host\"}")
          .json()
          .get("secret")
          .asString();
  private final Client host = new Client(server.url(), secret);
  private final String name = "host-of-" + app;
  private final String requests = "/api/hosts/" + name + "/requests";

  private Client.Answer poll(Client as, String session, String more) {
    String body =
        "{'name':'%s','session':'%s','jvms':[{'pid':7,'startedAt':'%s','main':'shop.jar','app':'%s'},{'pid':8,'startedAt':'%3$s','main':'vault.jar'}]%s}";
    return as.post(
        "/api/host-link", body.formatted(name, session, STARTED, app, more).replace('\'', '"'));
  }

  private JsonNode orders() {
    return poll(host, "s", "").json().get("items");
  }

  private Client.Answer ask(String json) {
    return admin.post(requests, json.replace('\'', '"'));
  }

  /** Has the host take one order, and returns it. */
  private JsonNode order(String action) {
    orders();
    assertThat(ask("{'action':'" + action + "','pid':7}").status()).isEqualTo(202);
    return orders().get(0);
  }

  private JsonNode finish(JsonNode order, String error) {
    poll(
        host,
        "s",
        ",'results':[{'id':'%s','error':%s}]".formatted(order.get("id").asString(), error));
    return admin.get(requests + "/" + order.get("id").asString()).json();
  }

  private boolean listed() {
    return admin.get("/api/hosts").json().findValuesAsString("name").contains(name);
  }

  @Test
  void aHostsTokenOpensItsLinkAndNothingElseAndNoOtherTokenOpensThat() {
    assertThat(poll(host, "s", "").status()).isEqualTo(200);
    for (String route : List.of("/api/hosts", "/api/apps", "/api/tokens", "/")) {
      assertThat(host.get(route).status()).as(route).isEqualTo(403);
    }
    assertThat(host.post(requests, "{}").status()).isEqualTo(403);
    assertThat(server.stranger().postForm("/login", "token=" + secret).header("Location"))
        .endsWith("error");
    assertThatThrownBy(() -> agents.greet(secret, Mode.RECORD, "a"))
        .hasCauseInstanceOf(WebSocketHandshakeException.class);
    assertThat(poll(admin, "s", "").detail()).contains("--mode host");
    assertThat(
            poll(
                    new Client(server.url(), tokens.issueAgent("a", app, Mode.RECORD).secret()),
                    "s",
                    "")
                .status())
        .isEqualTo(403);
  }

  @Test
  void anOrderNamesOnlyAProcessAndCarriesATokenThatRecordsOneAppUntilItIsDetached() {
    JsonNode order = order("attach");
    String token = order.get("token").asString();

    assertThat(order.propertyNames())
        .containsExactly("id", "action", "pid", "startedAt", "app", "token");
    assertThat(order.get("startedAt").asString()).isEqualTo(STARTED);
    assertThat(orders()).isEmpty();
    assertThat(finish(order, "null").get("state").asString()).isEqualTo("done");
    agents.greet(token, Mode.REPLAY, "a").expect(Refusal.class);
    agents.greet(token, Mode.RECORD, "a").expect(Settings.class);

    finish(order("attach"), "'it is attached already'");
    assertThat(tokens.authenticate(token)).isPresent();
    finish(order("detach"), "null");
    assertThat(tokens.list()).noneMatch(each -> app.equals(each.app()));
  }

  @Test
  void aFailureComesBackMaskedAndItsTokenIsRevoked() {
    JsonNode order = order("attach");
    JsonNode result = finish(order, "'attaching is disabled for " + Traffic.EMAIL + "'");

    assertThat(result.get("error").asString()).isEqualTo("attaching is disabled for ***");
    assertThat(server.browser().get("/hosts?q=" + name).body())
        .contains("Could not attach: attaching is disabled");
    assertThat(tokens.authenticate(order.get("token").asString())).isEmpty();
  }

  @Test
  void aMountedAgentsTokenLastsWhileItIsUsedAndADayLonger() {
    Token token = tokens.authenticate(order("attach").get("token").asString()).orElseThrow();
    Instant later = token.createdAt().plus(Duration.ofHours(20));
    assertThat(token.expiresAt()).isBefore(token.createdAt().plus(Duration.ofHours(25)));
    assertThat(tokens.keepAlive(token, later)).isTrue();
    assertThat(server.bean(Metadata.class).tokens().find(token.id()).orElseThrow().expiresAt())
        .isEqualTo(later.plus(Duration.ofDays(1)));
  }

  @Test
  void theConsoleCannotAskForMoreThanAnAllowedProcess() {
    orders();
    assertThat(ask("{'action':'attach','pid':8}").detail()).contains("does not allow JVM 8");
    assertThat(ask("{'action':'attach','pid':9}").status()).isEqualTo(404);
    assertThat(ask("{'action':'attach','pid':7,'startedAt':'2020-01-01T00:00:00Z'}").detail())
        .contains("has ended");
    assertThat(ask("{'action':'attach','pid':7,'mode':'replay'}").detail())
        .contains("unknown field 'mode'");
    assertThat(orders()).isEmpty();
  }

  @Test
  void aHostKeepsItsNameUntilItLeavesAndWhatItWasAskedThenFails() {
    JsonNode order = order("attach");
    assertThat(poll(host, "other", "").status()).isEqualTo(409);
    assertThat(listed()).isTrue();

    poll(host, "s", ",'leaving':true");
    server.bean(Hosts.class).sweep(Instant.now());
    assertThat(listed()).isFalse();
    assertThat(
            admin.get(requests + "/" + order.get("id").asString()).json().get("error").asString())
        .contains("did not answer");
  }

  @Test
  void aSilentHostDisappears() {
    orders();
    server.bean(Hosts.class).sweep(Instant.now().plus(Host.EXPIRY).plusSeconds(1));
    assertThat(listed()).isFalse();
  }
}
