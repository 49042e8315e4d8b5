package dev.repeater.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.storage.embedded.EmbeddedStorage;
import dev.repeater.storage.metadata.App;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It is here, and not with the storage, so that it tests the H2 that the server's jar holds. */
class DurabilityTest {
  @TempDir Path folder;

  /** A copy of the open file is what a kill leaves behind. */
  @Test
  void everyCommitIsInTheFileAlsoOnceTheDatabaseReusesItsSpace() throws IOException, SQLException {
    Path database = folder.resolve("data/metadata/repeater");
    try (EmbeddedStorage storage = EmbeddedStorage.open(folder.resolve("data"));
        Connection live = connect("async:" + database);
        Statement sql = live.createStatement()) {
      // Otherwise reuse begins only after 45 seconds.
      sql.execute("SET RETENTION_TIME 0");

      for (int apps = 1; apps <= 40; apps++) {
        storage.metadata().apps().add(new App("app-" + apps, Instant.EPOCH));
        Files.copy(Path.of(database + ".mv.db"), folder.resolve(apps + ".mv.db"));

        assertThat(appsIn(folder.resolve(Integer.toString(apps)))).isEqualTo(apps);
      }
    }
  }

  private static int appsIn(Path database) throws SQLException {
    try (Connection copy = connect(database.toString());
        Statement sql = copy.createStatement();
        ResultSet count = sql.executeQuery("SELECT count(*) FROM apps")) {
      count.next();
      return count.getInt(1);
    }
  }

  private static Connection connect(String database) throws SQLException {
    return DriverManager.getConnection(
        "jdbc:h2:" + database + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE", "", "");
  }
}
