package dev.repeater.storage.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Mode;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.metadata.Token;
import dev.repeater.storage.recording.RecordingSummary;
import dev.repeater.storage.recording.StoredRecording;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import org.apache.lucene.util.IOUtils;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeTest {
  @Test
  void aFolderOfTheFirstSchemaOpensWhole(@TempDir Path folder) throws IOException, SQLException {
    String id = RecordingIds.of(1_800_000_000_000_000L, 1);
    byte[] content = {1, 2, 3};
    try (EmbeddedStorage storage = EmbeddedStorage.open(folder)) {
      RecordingSummary summary =
          new RecordingSummary(id, "shop", "GET /", "prod", "b", "i", 200, 1, 0, true, null);
      storage
          .recordings()
          .put(List.of(new StoredRecording(summary, storage.sealer().seal("shop", id, content))));
    }
    writeFirstSchema(folder.resolve("metadata"));

    try (EmbeddedStorage storage = EmbeddedStorage.open(folder)) {
      Metadata metadata = storage.metadata();
      Instant then = Instant.ofEpochMilli(5);
      assertThat(metadata.apps().list()).containsExactly(new App("shop", then));
      assertThat(metadata.tokens().findByHash("aa"))
          .contains(new Token("1", "first", Token.Kind.ADMIN, null, null, then, null));
      assertThat(metadata.tokens().findByHash("bb"))
          .contains(new Token("2", "prod", Token.Kind.AGENT, "shop", Mode.RECORD, then, null));
      assertThat(metadata.runs().find("r"))
          .contains(
              new Run(
                  "r", "shop", "b", RunState.FINISHED, "{}", 1, then, then, null, "o", then, null));
      assertThat(metadata.settings().find("shop")).isEmpty();
      assertThat(storage.sealer().open(storage.recordings().get("shop", id).orElseThrow().sealed()))
          .isEqualTo(content);
    }
  }

  private static void writeFirstSchema(Path metadata) throws IOException, SQLException {
    IOUtils.rm(metadata);
    String url = "jdbc:h2:" + metadata.resolve("repeater") + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE";
    Flyway.configure()
        .dataSource(url, "", "")
        .locations("classpath:dev/repeater/storage/schema")
        .target("1")
        .load()
        .migrate();
    try (Connection database = DriverManager.getConnection(url, "", "");
        Statement sql = database.createStatement()) {
      sql.execute(
          """
          INSERT INTO apps VALUES ('shop', 5);
          INSERT INTO tokens VALUES ('1', 'aa', 'first', NULL, NULL, 5), ('2', 'bb', 'prod', 'shop', 'RECORD', 5);
          INSERT INTO agents VALUES ('shop', 'i', 'l', 'prod', 'b', 'RECORD', 'h', '1', TRUE, '{"counts":{},"plugins":{}}', 5);
          INSERT INTO runs VALUES ('r', 'shop', 'b', 'FINISHED', '{}', 1, 5, 5, NULL, 'o', 5);
          """);
    }
  }
}
