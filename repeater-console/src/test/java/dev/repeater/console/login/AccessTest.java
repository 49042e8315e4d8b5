package dev.repeater.console.login;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.Client;
import dev.repeater.console.Client.Answer;
import dev.repeater.console.TestServer;
import dev.repeater.console.token.Tokens;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.Token;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.json.JsonMapper;

class AccessTest {
  private static final Set<String> OPEN = Set.of("/api/health", "/login", "/login/{code}");

  private final TestServer server = TestServer.shared();
  private final Tokens tokens = server.bean(Tokens.class);

  record Route(String method, String path) {}

  /** Asks the server, so that a route added later is tried too. */
  static List<Route> guardedRoutes() {
    List<Route> routes = new ArrayList<>();
    TestServer.shared()
        .bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
        .getHandlerMethods()
        .keySet()
        .forEach(
            mapping -> {
              Set<RequestMethod> methods = mapping.getMethodsCondition().getMethods();
              for (String pattern : mapping.getPatternValues()) {
                for (RequestMethod method :
                    methods.isEmpty() ? Set.of(RequestMethod.GET) : methods) {
                  if (!OPEN.contains(pattern)) {
                    routes.add(new Route(method.name(), pattern.replaceAll("\\{[^}]*}", "x")));
                  }
                }
              }
            });
    assertThat(routes).contains(new Route("DELETE", "/api/tokens/x"));
    return routes;
  }

  @ParameterizedTest
  @MethodSource("guardedRoutes")
  void everyRouteRefusesAStrangerAWrongTokenAndAnAgentsOrAHostsToken(Route route) {
    Client guesser = new Client(server.url(), "rpt_guess");
    Client agent = new Client(server.url(), tokens.issueAgent("a", "x", Mode.REPLAY).secret());

    Answer stranger = server.stranger().send(route.method(), route.path(), "");

    if (route.path().startsWith("/api/")) {
      assertThat(stranger.status()).isEqualTo(401);
      assertThat(stranger.detail()).contains("Authorization: Bearer");
    } else {
      assertThat(stranger.status()).isEqualTo(302);
      assertThat(stranger.header("Location")).startsWith("/login");
    }
    assertThat(stranger.header("Set-Cookie")).isEmpty();
    assertThat(guesser.send(route.method(), route.path(), "").status()).isEqualTo(401);
    assertThat(agent.send(route.method(), route.path(), "").status()).isEqualTo(403);
    Client host = new Client(server.url(), tokens.issueHost("h").secret());
    assertThat(host.send(route.method(), route.path(), "").status() == 403)
        .isEqualTo(!route.path().equals("/api/host-link"));
  }

  @Test
  void healthIsOpenAndEveryAnswerCarriesTheContentPolicy() {
    Answer health = server.stranger().get("/api/health");

    assertThat(health.body()).isEqualTo("{\"status\":\"up\"}");
    assertThat(health.header("Content-Security-Policy"))
        .contains("default-src 'none'", "frame-ancestors 'none'")
        .doesNotContain("unsafe");
  }

  @Test
  void anAdminsTokenStartsASessionInAGuardedCookie() {
    Client browser = server.stranger();

    Answer login = browser.postForm("/login", "next=/apps&token=" + server.adminToken());

    assertThat(login.header("Location")).isEqualTo("/apps");
    assertThat(login.header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax");
    assertThat(browser.get("/api/apps").status()).isEqualTo(200);
  }

  @Test
  void eachLoginGetsANewSession() {
    Client browser = server.stranger();
    String form = "token=" + server.adminToken();

    String first = browser.postForm("/login", form).header("Set-Cookie");

    assertThat(browser.postForm("/login", form).header("Set-Cookie"))
        .isNotEmpty()
        .isNotEqualTo(first);
  }

  @Test
  void noOtherTokenLogsIn() {
    for (String token :
        List.of("", "rpt_guess", tokens.issueAgent("a", "x", Mode.RECORD).secret())) {
      Client browser = server.stranger();

      assertThat(browser.postForm("/login", "token=" + token).header("Location"))
          .startsWith("/login?error");
      assertThat(browser.get("/api/apps").status()).isEqualTo(401);
    }
  }

  @Test
  void aSessionChangesNothingWithoutItsCsrfToken() {
    Client browser = server.browser();

    assertThat(guardedRoutes())
        .filteredOn(route -> !route.method().equals("GET"))
        .contains(new Route("POST", "/hosts"), new Route("PUT", "/api/apps/x/settings"))
        .allSatisfy(
            route ->
                assertThat(browser.send(route.method(), route.path(), "").detail())
                    .contains("CSRF"));
    assertThat(browser.postForm("/logout", "").status()).isEqualTo(403);
    assertThat(browser.send("POST", "/api/login-links", "", "Authorization", "Bearer x").status())
        .isEqualTo(401);
    assertThat(browser.get("/api/apps").status()).isEqualTo(200);
  }

  @Test
  void aPagesCsrfTokenLogsOnlyItsOwnSessionOut() {
    Client browser = server.browser();
    Matcher csrf =
        Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"").matcher(browser.get("/").body());
    assertThat(csrf.find()).isTrue();
    String form = "_csrf=" + csrf.group(1);

    assertThat(server.browser().postForm("/logout", form).status()).isEqualTo(403);
    assertThat(browser.postForm("/logout", form).header("Location")).isEqualTo("/login");
    assertThat(browser.get("/api/apps").status()).isEqualTo(401);
  }

  @Test
  void aSessionDoesNotOpenTheAgentLink() {
    assertThat(server.browser().get("/agent/link").status()).isEqualTo(401);
  }

  @Test
  void revokingATokenEndsItsSessionsAndLinks() {
    Tokens.Issued second = tokens.issueAdmin("second");
    Client browser = server.stranger();
    browser.postForm("/login", "token=" + second.secret());
    String link = server.bean(LoginLinks.class).create(second.token(), "/");
    assertThat(browser.get("/api/apps").status()).isEqualTo(200);

    tokens.revoke(second.token().id());

    assertThat(browser.get("/api/apps").status()).isEqualTo(401);
    assertThat(browser.get(link).header("Location")).isEqualTo("/login?expired");
  }

  @Test
  void aLinkLogsOneBrowserIn() {
    String url =
        server
            .admin()
            .post("/api/login-links", "{\"next\":\"/runs/1?a=b\"}")
            .json()
            .get("url")
            .asString();
    Client first = server.stranger();
    Client second = server.stranger();

    assertThat(url).startsWith(server.url() + "/login/").doesNotContain(server.adminToken());
    assertThat(first.get(url).header("Location")).isEqualTo("/runs/1?a=b");
    assertThat(second.get(url).header("Location")).isEqualTo("/login?expired");
    assertThat(first.get("/api/apps").status()).isEqualTo(200);
    assertThat(second.get("/api/apps").status()).isEqualTo(401);
  }

  @Test
  void aLinkExpires() {
    AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
    LoginLinks links = new LoginLinks(now::get);
    String path =
        links.create(new Token("1", "admin", Token.Kind.ADMIN, null, null, now.get(), null), "/");

    now.set(now.get().plus(LoginLinks.LIFETIME).plusMillis(1));

    assertThat(links.redeem(path.substring(LoginLinks.PATH.length()))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://localhost:1/",
        "//localhost:1",
        "/\\localhost",
        "/\t/localhost",
        "/\r\nA: b"
      })
  void aLoginNeverLeadsToAnotherSite(String next) {
    String json = "{\"next\":" + JsonMapper.shared().writeValueAsString(next) + "}";
    String form =
        "token=" + server.adminToken() + "&next=" + URLEncoder.encode(next, StandardCharsets.UTF_8);

    assertThat(server.admin().post("/api/login-links", json).status()).isEqualTo(400);
    assertThat(server.stranger().postForm("/login", form).header("Location")).isEqualTo("/");
  }
}
