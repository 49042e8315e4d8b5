package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Recording;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** What the agent's own reading of files must not do to a recording JVM. */
class RecordedFilesTest {
  @OnPlatforms(cases = {"map", "read"})
  void theApplicationKeepsItsLock(Platform platform, String use, @TempDir Path dir)
      throws IOException {
    Path file = Files.writeString(dir.resolve("journal"), "old");

    platform.record("/files/locked/" + use + "?file=" + file);

    try (FileChannel rival = FileChannel.open(file, StandardOpenOption.WRITE)) {
      assertThat(rival.tryLock()).isNull();
    }
  }

  @OnPlatforms
  void secretsAreKnownByTheirPlaceTheirLinkOrTheirContent(Platform platform, @TempDir Path dir)
      throws IOException, GeneralSecurityException {
    write(dir, ".pgpass", "db:5432:shop:shop:open sesame");
    write(dir, ".env.production", "DB=open sesame");
    write(dir, "secrets-store/db", "open sesame");
    write(dir, "ring", "-----BEGIN PGP PRIVATE KEY BLOCK-----");
    write(dir, "chain", "certificate\n".repeat(1000) + "-----BEGIN PRIVATE KEY-----");
    Files.createSymbolicLink(dir.resolve("mounted"), write(dir, "..2027_01_01/db", "open sesame"));
    for (String kind : List.of("RSA", "EC")) {
      byte[] key = KeyPairGenerator.getInstance(kind).generateKeyPair().getPrivate().getEncoded();
      Files.write(dir.resolve(kind), key);
    }
    write(dir, "secretariat/minutes", "data");

    assertThat(
            List.of(
                ".pgpass",
                ".env.production",
                "secrets-store/db",
                "ring",
                "chain",
                "mounted",
                "RSA",
                "EC",
                "secretariat/minutes"))
        .filteredOn(
            name -> holdsContent(platform.record("/files/download?name=" + name + "&dir=" + dir)))
        .containsExactly("secretariat/minutes");
  }

  private static Path write(Path dir, String name, String text) throws IOException {
    Files.createDirectories(dir.resolve(name).getParent());
    return Files.writeString(dir.resolve(name), text);
  }

  private static boolean holdsContent(Recording recording) {
    return recording.calls().stream()
        .anyMatch(call -> !call.response().tree().get("replay").get("content").isNull());
  }
}
