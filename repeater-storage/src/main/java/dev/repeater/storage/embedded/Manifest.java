package dev.repeater.storage.embedded;

import dev.repeater.model.io.FormatException;
import dev.repeater.storage.StorageException;
import dev.repeater.storage.seal.PayloadKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The file that says which format a data folder has, and which key its payloads need. */
final class Manifest {
  static final String FILE = "repeater.properties";
  static final String KEY_FILE = "payload.key";
  private static final String FORMAT = "1";

  private Manifest() {}

  /** Returns the folder's key, and makes one only if the folder has no data yet. */
  static PayloadKey key(Path folder, boolean hasData) throws IOException {
    Path file = folder.resolve(FILE);
    Path keyFile = folder.resolve(KEY_FILE);
    if (!Files.exists(file)) {
      if (hasData) {
        throw new StorageException(
            "%s holds data but no %s; restore that file, or use another data folder"
                .formatted(folder, FILE));
      }
      if (!Files.exists(keyFile)) {
        PrivateFiles.write(keyFile, PayloadKey.generate().export() + "\n");
      }
      PrivateFiles.write(file, "format=%s\nkey=%s\n".formatted(FORMAT, readKey(keyFile).id()));
    }
    Properties manifest = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      manifest.load(in);
    }
    String format = manifest.getProperty("format");
    if (!FORMAT.equals(format)) {
      throw new StorageException(
          format == null
              ? file + " names no format version; restore it from a backup"
              : "%s has format version %s and this release reads version %s; upgrade Repeater"
                  .formatted(folder, format, FORMAT));
    }
    return requireKey(keyFile, manifest.getProperty("key", ""));
  }

  private static PayloadKey requireKey(Path keyFile, String wanted) throws IOException {
    if (!Files.exists(keyFile)) {
      throw new StorageException(
          "%s is missing, and the data cannot be read without it; restore the key %s, or use another data folder"
              .formatted(keyFile, wanted));
    }
    PayloadKey key = readKey(keyFile);
    if (!key.id().equals(wanted)) {
      throw new StorageException(
          "%s holds the key %s, but the data was sealed with the key %s; restore that one"
              .formatted(keyFile, key.id(), wanted));
    }
    return key;
  }

  private static PayloadKey readKey(Path keyFile) throws IOException {
    try {
      return PayloadKey.parse(Files.readString(keyFile, StandardCharsets.ISO_8859_1).strip());
    } catch (FormatException e) {
      throw new StorageException(
          keyFile + " is damaged (" + e.getMessage() + "); restore it from a backup", e);
    }
  }
}
