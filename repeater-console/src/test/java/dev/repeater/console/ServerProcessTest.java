package dev.repeater.console;

import static dev.repeater.console.TestServer.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Recordings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerProcessTest {
  @TempDir Path folder;

  private ForkedServer start() throws IOException {
    return new ForkedServer(folder, "--port", "0", "--data", "data");
  }

  private static AgentClient join(URI url, String token, String instance) {
    return new AgentClient(url, token).join(AgentClient.hello("shop", Mode.RECORD, "b1", instance));
  }

  private static String agentToken(Client admin) {
    String request = "{\"name\":\"prod\",\"app\":\"shop\",\"mode\":\"record\"}";
    return admin.post("/api/tokens", request).json().get("secret").asString();
  }

  private static void assertFailsInOneLine(ForkedServer server, String reason) throws IOException {
    try (server) {
      assertThat(server.awaitExit()).isEqualTo(2);
      assertThat(server.output())
          .startsWith("Repeater cannot start: ")
          .contains(reason)
          .hasLineCount(1);
    }
  }

  @Test
  void whatWasAcknowledgedSurvivesAKillAndNoSecretIsEverWritten() throws IOException {
    // The settings of a project that the server happens to be started in must not apply.
    Files.writeString(
        folder.resolve("application.properties"), "server.servlet.context-path=/theirs");
    Path tokenFile = folder.resolve("data/admin.token");
    List<Recording> acknowledged = Traffic.recordings("shop", "POST /users/" + Traffic.EMAIL, 300);
    String adminToken;
    String lastToken;
    try (ForkedServer first = start()) {
      URI url = first.awaitUrl();
      assertThat(first.output())
          .contains(tokenFile.toRealPath().toString(), url + "/login/")
          .hasLineCount(3);
      assertThat(Files.getPosixFilePermissions(tokenFile))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      assertFailsInOneLine(start(), "is in use by another Repeater server");
      adminToken = Files.readString(tokenFile).strip();
      AgentClient agent = join(url, adminToken, "killed");
      agent.store(List.of(Traffic.recording("bank", Traffic.EMAIL)));
      agent.store(acknowledged);
      agent.send(new Recordings(3, AgentClient.pack(Traffic.recordings("shop", "in flight", 300))));
      lastToken = agentToken(new Client(url, adminToken));
    }

    try (ForkedServer second = start()) {
      URI url = second.awaitUrl();
      Client admin = new Client(url, adminToken);
      assertThat(admin.get("/api/apps/shop/recordings?limit=1000").json().findValuesAsString("id"))
          .containsAll(acknowledged.stream().map(Recording::id).toList());
      assertThat(admin.get("/api/apps/shop/recordings/" + acknowledged.get(299).id()).body())
          .contains(Traffic.NOTE);
      assertThat(admin.get("/api/apps/shop/agents").json().get("items")).isEmpty();
      AgentClient agent = join(url, lastToken, "stopped");

      second.terminate();

      eventually().until(agent::closedByServer);
      assertThat(second.output()).hasLineCount(3);
    }

    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(Files::isRegularFile).filter(file -> !file.equals(tokenFile)))
          .anyMatch(file -> file.toString().endsWith(".cfs"))
          .allSatisfy(
              file ->
                  assertThat(Files.readString(file, ISO_8859_1))
                      .as("%s", file)
                      .doesNotContain(
                          Traffic.PASSWORD,
                          Traffic.EMAIL,
                          Traffic.COOKIE,
                          Traffic.NOTE,
                          adminToken,
                          lastToken));
    }
  }

  @Test
  void aBatchThatCannotBeStoredIsNotAcknowledged() throws IOException {
    TestServer server = TestServer.shared();
    String app = server.newApp();
    List<Recording> batch =
        List.of(Traffic.recording(app, "a").toBuilder().id(RecordingIds.of(0, 1)).build());
    Path obstacle =
        Files.createFile(server.bean(ServerOptions.class).data().resolve("recordings/1970-01-01"));

    AgentClient agent =
        server.agent(app, Mode.RECORD).send(new Recordings(1, AgentClient.pack(batch)));

    eventually().until(agent::closedByServer);
    assertThat(agent.received()).isEmpty();
    Files.delete(obstacle);
    try (AgentClient again = server.agent(app, Mode.RECORD)) {
      again.store(batch);
    }
  }

  @Test
  void aBusyPortIsOneLineAndLeavesNoDataFolder() throws IOException {
    try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertFailsInOneLine(
          new ForkedServer(folder, "--port=" + busy.getLocalPort(), "--data=data"),
          "cannot listen on port " + busy.getLocalPort());
    }
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void aBadArgumentIsOneLine() throws IOException {
    assertFailsInOneLine(new ForkedServer(folder, "--prot\n", "1"), "unknown option '--prot '");
  }

  @Test
  void theDefaultsAreLoopbackAndTheHomeFolder() {
    ServerOptions options = ServerOptions.parse();

    assertThat(options.url(options.port())).isEqualTo("http://127.0.0.1:7420");
    assertThat(options.bind().isLoopbackAddress()).isTrue();
    assertThat(options.data())
        .isEqualTo(Path.of(System.getProperty("user.home"), ".repeater/data"));
  }

  @ParameterizedTest
  @CsvSource({
    "--port, --port needs a value",
    "--data --port 1, --data needs a value",
    "--data=, --data needs a value",
    "--port 65536, from 0 to 65535",
    "--port -1, from 0 to 65535",
    "--bind [::x], --bind must be an address"
  })
  void aBadValueIsNamed(String arguments, String reason) {
    assertThatThrownBy(() -> ServerOptions.parse(arguments.split(" ")))
        .hasMessageContaining(reason);
  }
}
