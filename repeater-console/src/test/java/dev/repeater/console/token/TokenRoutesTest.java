package dev.repeater.console.token;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.console.Client;
import dev.repeater.console.Client.Answer;
import dev.repeater.console.TestServer;
import dev.repeater.storage.metadata.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TokenRoutesTest {
  private final TestServer server = TestServer.shared();
  private final Tokens tokens = server.bean(Tokens.class);
  private final Client admin = server.admin();

  @Test
  void aSecretIsShownOnceAndWorksUntilItIsRevoked() {
    JsonNode created = admin.post("/api/tokens", "{\"name\":\"ci\",\"mode\":\"admin\"}").json();
    String id = created.get("id").asString();
    String secret = created.get("secret").asString();
    Client holder = new Client(server.url(), secret);
    assertThat(holder.get("/api/tokens").body()).contains(id).doesNotContain(secret, "secret");

    assertThat(admin.delete("/api/tokens/" + id).status()).isEqualTo(204);

    assertThat(holder.get("/api/tokens").status()).isEqualTo(401);
    assertThat(admin.delete("/api/tokens/" + id).status()).isEqualTo(404);
  }

  @Test
  void theLastAdminTokenCannotBeRevoked() {
    Token own = tokens.authenticate(server.adminToken()).orElseThrow();
    tokens.list().stream()
        .filter(token -> !token.equals(own))
        .map(Token::id)
        .forEach(tokens::revoke);

    assertThat(admin.delete("/api/tokens/" + own.id()).detail()).contains("last admin token");
  }

  @Test
  void theTokenFileIsKeptUntilItsTokenIsRevoked(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("admin.token");
    Token first = AdminTokenFile.ensure(file, tokens);
    assertThat(AdminTokenFile.ensure(file, tokens)).isEqualTo(first);

    tokens.revoke(first.id());
    Token second = AdminTokenFile.ensure(file, tokens);

    assertThat(tokens.authenticate(Files.readString(file))).contains(second);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"name":"a"}                               | must be record, replay, host or admin
          {"name":"a","mode":"record"}               | needs an app
          {"name":"a","mode":"record","app":"a b"}   | 1 to 64 letters
          {"name":"a","mode":"admin","app":"shop"}   | leave the app out
          {"mode":"admin"}                           | needs a name
          {"nmae":"a"}                               | unknown field 'nmae'
          {"name":{}}                                | field 'name'
          {"name":                                   | not valid JSON
          []                                         | must be a JSON object
          """)
  void aBadRequestSaysWhatIsWrong(String body, String cause) {
    Answer answer = admin.post("/api/tokens", body);

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.detail()).contains(cause);
  }

  @Test
  void aBodyPastTheLimitIsRefused() {
    assertThat(admin.post("/api/tokens", "{\"name\":\"" + "a".repeat(9 << 20) + "\"}").detail())
        .contains("larger than 8 MiB");
  }
}
