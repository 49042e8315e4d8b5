package org.example.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.repeater.harness.Api;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example shop beside a real server that is down, frozen, killed and started again. */
class FailingServerTest {
  private static final int BURST = 40;

  private final HttpClient http = HttpClient.newHttpClient();
  private String catalog;
  private int sent;

  @Test
  void theShopServesAsBeforeAndNoRecordingIsLost(@TempDir Path folder) throws Exception {
    try (RealServer server = new RealServer(folder.resolve("data"))) {
      Api api = new Api(server, "shop");
      server.jvm().close();
      try (Jvm shop =
          server
              .attach(Jvm.jar(Built.file("examples/shop/target/shop.jar")), "app=shop,sample=all")
              .arguments("--server.port=0")
              .start()) {
        browse(shop);
        shop.awaitOutput("\\[repeater] cannot reach the server");
        server.restart();
        api.awaitRecordings(sent);

        server.jvm().signal("STOP");
        browse(shop);
        server.jvm().signal("CONT");
        api.awaitRecordings(sent);

        // Once the agent has counted them as sent it has let go of them: only the server has them.
        await()
            .atMost(Jvm.PATIENCE)
            .until(() -> api.get("/agents").at("/items/0/counts/sent").asInt() == sent);
        server.jvm().signal("STOP");
        browse(shop);
        server.restart();
        api.awaitRecordings(sent);

        browse(shop);
        shop.signal("TERM");
        shop.awaitExit();

        assertThat(api.recordings()).isEqualTo(sent);
        assertThat(shop.output().lines().filter(line -> line.startsWith("[repeater]")))
            .extracting(line -> line.split(" ", 3)[1])
            .containsExactly("cannot", "connected", "lost", "connected");
      }
    }
  }

  private void browse(Jvm shop) throws Exception {
    String port = shop.awaitOutput("Tomcat started on port (\\d+) ").group(1);
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/products"))
            .timeout(Jvm.PATIENCE)
            .build();
    for (int i = 0; i < BURST; i++, sent++) {
      HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
      catalog = catalog == null ? response.body() : catalog;
      assertThat(response.statusCode()).isEqualTo(200);
      assertThat(response.body()).isEqualTo(catalog);
    }
  }
}
