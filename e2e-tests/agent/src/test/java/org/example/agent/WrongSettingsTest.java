package org.example.agent;

import static dev.repeater.harness.RecordAndReplay.uri;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrongSettingsTest {
  private static RealServer server;

  @BeforeAll
  static void start(@TempDir Path folder) {
    server = new RealServer(folder.resolve("data"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aWrongOption() throws IOException {
    assertOneLine("app=shop,sampel=all", server.address(), "t", "there is no option 'sampel'");
  }

  @Test
  void aWrongToken() throws IOException {
    assertOneLine("app=shop", server.address(), "wrong", "its token is unknown or revoked");
  }

  @Test
  void anAddressWhereNothingListens() throws IOException {
    server.jvm().close();
    try {
      assertOneLine("app=shop", server.address(), "t", "Connection refused");
    } finally {
      server.restart();
    }
  }

  @Test
  void anAddressOfAnotherService() throws IOException {
    try (Jvm other = Jvm.main(GreetingApp.class).start()) {
      assertOneLine("app=shop", uri(other, "").toString(), "t", "is no running Repeater console");
    }
  }

  @Test
  void httpsToAServerThatSpeaksPlainHttp() throws IOException {
    assertOneLine("app=shop", server.address().replace("http", "https"), "t", "does not speak TLS");
  }

  private static void assertOneLine(String options, String address, String token, String expected)
      throws IOException {
    try (Jvm app = Jvm.main(GreetingApp.class).agent(options).server(address, token).start()) {
      app.awaitOutput("\\[repeater] .*\\n");
      try (InputStream response = uri(app, "/").toURL().openStream()) {
        assertThat(new String(response.readAllBytes(), UTF_8)).isEqualTo("hello");
      }
      app.signal("TERM");
      app.awaitExit();

      assertThat(
              app.output()
                  .lines()
                  .filter(line -> line.contains("repeater") || line.contains("netty")))
          .singleElement()
          .asString()
          .contains(expected);
    }
  }
}
