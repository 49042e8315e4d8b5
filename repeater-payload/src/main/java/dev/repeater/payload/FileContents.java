package dev.repeater.payload;

import dev.repeater.model.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Decodes what was written to a file, without the times that the JDK stamps into it unasked. */
final class FileContents {
  private static final int MAX_ENTRIES = 1000;

  /** The comment that {@code Properties.store} adds. */
  private static final Pattern STORED_AT =
      Pattern.compile("(?m)^#[A-Z][a-z]{2} [A-Z][a-z]{2} \\d\\d \\d\\d:\\d\\d:\\d\\d \\S+ \\d{4}$");

  private FileContents() {}

  static void decode(Map<String, Value> fields) {
    String name = fields.getOrDefault("path", Value.NULL).toString();
    fields.computeIfPresent("content", (field, content) -> decode(name, content));
  }

  private static Value decode(String name, Value content) {
    if (content.kind() == Value.Kind.OBJECT) {
      Map<String, Value> files = new LinkedHashMap<>(content.fields());
      files.replaceAll(FileContents::decode);
      return Value.object(files);
    } else if (content.kind() != Value.Kind.BYTES || content.type() != null) {
      // The agent marks the bytes of a secret.
      return content;
    }
    byte[] bytes = content.bytes();
    if (startsWith(bytes, 'P', 'K')) {
      return unzip(bytes).orElseGet(() -> plain(name, bytes));
    }
    return plain(name, bytes);
  }

  private static Value plain(String name, byte[] bytes) {
    String type = name.toLowerCase(Locale.ROOT).endsWith(".json") ? "application/json" : "";
    Value decoded = Bodies.decode(bytes, type, startsWith(bytes, 0x1f, 0x8b) ? "gzip" : "");
    if (decoded.kind() != Value.Kind.TEXT) {
      return decoded;
    }
    return decoded.text().contains("PRIVATE KEY-----")
        ? Value.of(bytes)
        : Value.of(STORED_AT.matcher(decoded.text()).replaceFirst("#(date)")).typed(decoded.type());
  }

  /** Spreadsheets and documents are such archives too. */
  private static Optional<Value> unzip(byte[] archive) {
    Map<String, Value> entries = new LinkedHashMap<>();
    int room = Bodies.MAX_INFLATED_BYTES;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] bytes = in.readNBytes(room + 1);
        room -= bytes.length;
        if (room < 0
            || entries.size() == MAX_ENTRIES
            || entries.put(entry.getName(), plain(entry.getName(), bytes)) != null) {
          return Optional.empty();
        }
      }
    } catch (IOException | IllegalArgumentException damaged) {
      return Optional.empty();
    }
    return entries.isEmpty() ? Optional.empty() : Optional.of(Value.object(entries).typed("zip"));
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length > 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }
}
