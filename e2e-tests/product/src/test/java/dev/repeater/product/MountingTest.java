package dev.repeater.product;

import static dev.repeater.product.Installation.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.sun.net.httpserver.HttpServer;
import dev.repeater.harness.Api;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Remote mounting. Each jar has a name of its own, so no allow-list can match another's JVM. */
@Tag("browser")
class MountingTest {
  private static final String ALLOWED = "allowed-" + UUID.randomUUID() + ".jar";

  @TempDir static Path folder;
  private static Shop allowed;
  private static Shop other;

  @BeforeAll
  static void startShops() throws IOException {
    allowed = new Shop(Jvm.jar(Files.createSymbolicLink(folder.resolve(ALLOWED), Shop.JAR)));
    other = new Shop(Jvm.jar(Shop.JAR));
  }

  @AfterAll
  static void stopShops() {
    allowed.close();
    other.close();
  }

  @Test
  void aHostMountsWhatItAllowsAcrossARestartOfTheServerAndIsGoneOnceItStops() {
    try (Installation here = new Installation(folder.resolve("data"))) {
      Api api = new Api(here.server(), "shop");
      String address = here.server().address();
      assertThat(
              Installation.start(
                      address,
                      here.server().adminToken(),
                      "host",
                      "--name=web",
                      "--allow=shop=" + ALLOWED)
                  .error())
          .contains("--mode host");
      String token = here.repeater("token create --mode host").exits(0).out().strip();
      try (Launch host =
          Installation.start(address, token, "host", "--name=web", "--allow", "shop=" + ALLOWED)) {
        host.awaitOut("(is connected)");
        assertThat(here.repeater("hosts --json").exits(0).out())
            .contains(ALLOWED)
            .doesNotContain("an-argument");
        assertThat(here.repeater("hosts attach web " + other.pid()).error())
            .contains("does not allow JVM " + other.pid());

        here.server().restart();
        host.awaitOut("(?s)(still trying.*is connected)");
        assertThat(here.repeater("hosts attach web " + allowed.pid()).exits(0).out())
            .contains("records as shop");
        allowed.browse(1);
        api.awaitRecordings(1);
        assertThat(here.repeater("agents --app shop").out())
            .contains("mode=record", "pid " + allowed.pid());
        assertThat(here.repeater("hosts attach web " + allowed.pid()).error())
            .contains("already attached");
        assertThat(here.repeater("token list").out())
            .containsOnlyOnce("JVM " + allowed.pid() + " on web");

        try (Browser browser = here.browse("/hosts")) {
          String row = "#jvm-web-" + allowed.pid();
          assertThat(browser.text(row)).contains("Could not attach", "already attached");
          assertThat(browser.text("#jvm-web-" + other.pid())).contains("not allowed");
          browser.follow(row + " [value=DETACH]");
          eventually().ignoreExceptions().until(() -> browser.text(row).endsWith("Attach"));
          assertThat(browser.errors()).isEmpty();
        }
        eventually().until(() -> api.get("/agents").path("items").isEmpty());
        assertThat(here.repeater("token list").out()).doesNotContain(" on web");
        allowed.browse(1);
      }
      assertThat(here.repeater("hosts").exits(0).out()).contains("No host is connected");
    }
  }

  @Test
  void aHostRefusesWhateverAConsoleOrdersBeyondItsAllowList() throws IOException {
    String replayJar = "replaying-" + UUID.randomUUID() + ".jar";
    List<String> polls = new CopyOnWriteArrayList<>();
    AtomicReference<String> orders = new AtomicReference<>("");
    HttpServer console =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    console.createContext(
        "/api/host-link",
        exchange -> {
          polls.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          exchange.sendResponseHeaders(200, 0);
          exchange
              .getResponseBody()
              .write(("{\"items\":[" + orders.getAndSet("") + "]}").getBytes(UTF_8));
          exchange.close();
        });
    console.start();
    String address = "http://127.0.0.1:" + console.getAddress().getPort();
    try (Shop replaying =
            new Shop(
                Jvm.jar(Files.createSymbolicLink(folder.resolve(replayJar), Shop.JAR))
                    .agent("app=shop,mode=replay")
                    .server(address, "rpt_1"));
        Launch host =
            Installation.start(
                address,
                "rpt_1",
                "host",
                "--name=web",
                "--allow",
                "shop=" + ALLOWED,
                "shop=" + replayJar)) {
      orders.set(
          String.join(
              ",",
              order("attach", other, startOf(other), "shop", "rpt_2"),
              order("attach", allowed, startOf(allowed).minusSeconds(1), "shop", "rpt_2"),
              order("attach", allowed, startOf(allowed), "bank", "rpt_2"),
              order("attach", allowed, startOf(allowed), "shop", "rpt_2,mode=replay"),
              order("detach", replaying, startOf(replaying), "shop", "")));

      host.awaitOut("(?s)((?:(?:Refused|Attached|Detached).*){5})");
      assertThat(host.out())
          .containsSubsequence(
              "not on this host's allow-list",
              "another has its id",
              "not on this host's allow-list",
              "not understood",
              "is replaying")
          .doesNotContain("Attached", "Detached");
      eventually().until(() -> String.join("", polls).contains("is replaying"));
    } finally {
      console.stop(0);
    }
  }

  private static Instant startOf(Shop shop) {
    return ProcessHandle.of(shop.pid()).orElseThrow().info().startInstant().orElseThrow();
  }

  private static String order(String action, Shop shop, Instant started, String app, String token) {
    return new Gson()
        .toJson(
            Map.of(
                "id",
                UUID.randomUUID().toString(),
                "action",
                action,
                "pid",
                shop.pid(),
                "startedAt",
                started.toString(),
                "app",
                app,
                "token",
                token));
  }
}
