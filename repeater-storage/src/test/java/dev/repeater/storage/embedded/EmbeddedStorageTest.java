package dev.repeater.storage.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.repeater.model.RecordingIds;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.metadata.App;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.metadata.MetadataContract;
import dev.repeater.storage.result.ResultSummary;
import dev.repeater.storage.result.RunIds;
import dev.repeater.storage.result.StoredResult;
import dev.repeater.storage.result.Verdict;
import dev.repeater.storage.seal.PayloadKey;
import dev.repeater.storage.seal.Sealed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedStorageTest extends MetadataContract {
  @TempDir Path parent;
  private Path folder;
  private Path key;
  private EmbeddedStorage storage;

  @BeforeEach
  void open() {
    folder = parent.resolve("my data");
    key = folder.resolve("payload.key");
    storage = EmbeddedStorage.open(folder);
  }

  @AfterEach
  void close() {
    storage.close();
  }

  @Override
  protected Metadata metadata() {
    return storage.metadata();
  }

  private static void assertRefused(Path folder, String... reasons) {
    assertThatThrownBy(() -> EmbeddedStorage.open(folder))
        .isInstanceOf(StorageException.class)
        .hasMessageContainingAll(reasons);
  }

  private static String permissions(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  @Test
  void onlyTheOwnerCanReadTheFolderAndTheKey() throws IOException {
    assertThat(permissions(folder)).isEqualTo("rwx------");
    assertThat(permissions(key)).isEqualTo("rw-------");
  }

  @Test
  void aFolderThatHoldsOtherFilesKeepsItsPermissionsAndItsDataIsStillPrivate() throws IOException {
    Files.setPosixFilePermissions(parent, PosixFilePermissions.fromString("rwxr-xr-x"));

    EmbeddedStorage.open(parent).close();

    assertThat(permissions(parent)).isEqualTo("rwxr-xr-x");
    assertThat(permissions(parent.resolve("recordings"))).isEqualTo("rwx------");
    assertThat(permissions(parent.resolve("metadata"))).isEqualTo("rwx------");
  }

  @Test
  void aRestartKeepsTheKeyAndTheAppsAndForgetsTheAgents() {
    Sealed sealed = storage.sealer().seal("shop", "a", new byte[] {1});
    metadata().apps().add(new App("shop", NOW));
    metadata().agents().put(presence("shop", "link", NOW));
    close();
    open();

    assertThat(storage.sealer().open(sealed)).containsExactly(1);
    assertThat(metadata().apps().find("shop")).isPresent();
    assertThat(metadata().agents().online("shop", NOW)).isEmpty();
  }

  @Test
  void anInterruptedCallerBreaksNothingForTheOthers() {
    String run = RunIds.create(NOW);
    ResultSummary summary =
        new ResultSummary(run, RecordingIds.of(1, 1), "a", Verdict.PASSED, List.of(), false, false);
    List<StoredResult> results =
        List.of(new StoredResult(summary, storage.sealer().seal("shop", "a", new byte[0])));
    List<Runnable> writes =
        List.of(
            () -> metadata().apps().add(new App("shop", NOW)),
            () -> storage.results().put(results));

    for (int round = 0; round < 2; round++) {
      for (Runnable write : writes) {
        Thread.currentThread().interrupt();
        // The interrupted call itself may fail or succeed.
        var unused = catchThrowable(write::run);
        Thread.interrupted();
        write.run();
      }
    }

    assertThat(metadata().apps().list()).hasSize(1);
    assertThat(storage.results().totals(run).passed()).isEqualTo(1);
  }

  @Test
  void aFolderThatCannotBeHadIsRefusedWithTheReason() {
    assertRefused(folder, "in use by another Repeater server");
    assertRefused(key, "is a file");
    assertRefused(key.resolve("below"), "cannot be written");
    assertRefused(parent.resolve("a;b"), "semicolon");
    assertRefused(parent.resolve("a\\b"), "backslash");
  }

  @Test
  void aMissingWrongOrDamagedKeyIsRefusedAndNeverReplaced() throws IOException {
    close();
    String right = Files.readString(key);

    Files.delete(key);
    assertRefused(folder, "payload.key is missing", PayloadKey.parse(right.strip()).id());
    assertThat(key).doesNotExist();
    Files.writeString(key, PayloadKey.generate().export());
    assertRefused(folder, "but the data was sealed with the key");
    Files.writeString(key, right.substring(0, 20));
    assertRefused(folder, "payload.key is damaged");

    Files.writeString(key, right);
    open();
  }

  @Test
  void dataWithNeitherKeyNorManifestIsNotTakenForANewFolder() throws IOException {
    close();
    Files.delete(key);
    Files.delete(folder.resolve("repeater.properties"));

    assertRefused(folder, "holds data but no repeater.properties");
    assertThat(key).doesNotExist();
  }

  @Test
  void aNewerFolderIsRefused() throws IOException {
    close();
    Files.writeString(folder.resolve("repeater.properties"), "format=2\n");

    assertRefused(folder, "format version 2", "upgrade Repeater");
  }

  @Test
  void aNewerSchemaIsRefused() throws SQLException {
    close();
    String url = "jdbc:h2:" + folder.resolve("metadata/repeater") + ";DATABASE_TO_LOWER=TRUE";
    try (Connection database = DriverManager.getConnection(url, "", "");
        Statement sql = database.createStatement()) {
      sql.execute("UPDATE flyway_schema_history SET version = '99' WHERE version = '1'");
    }

    assertRefused(folder, "schema version 99", "upgrade Repeater");
  }

  @Test
  void aDamagedDatabaseIsRefusedAndLeftAsItIs() throws IOException {
    close();
    Path database =
        Files.writeString(folder.resolve("metadata/repeater.mv.db"), "x".repeat(20_000));

    assertRefused(folder, "the database cannot be opened");
    assertThat(database).hasSize(20_000);
  }
}
