package dev.repeater.storage.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/** Files and folders that only their owner can read, from their first byte. */
public final class PrivateFiles {
  private static final Set<PosixFilePermission> FOLDER =
      PosixFilePermissions.fromString("rwx------");

  private PrivateFiles() {}

  /** Writes a file (0600) durably, and either whole or not at all. */
  public static void write(Path file, String text) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    Path draft =
        Files.createTempFile(
            folder,
            file.getFileName().toString(),
            ".new",
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    Files.writeString(draft, text);
    IOUtils.fsync(draft, false);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    IOUtils.fsync(folder, true);
  }

  /**
   * Makes a folder (0700). One that already holds files keeps its permissions, as other programs
   * may depend on them.
   */
  static Path folder(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(Files.createDirectories(folder))) {
      if (entries.findAny().isEmpty()) {
        Files.setPosixFilePermissions(folder, FOLDER);
      }
    }
    return folder;
  }
}
