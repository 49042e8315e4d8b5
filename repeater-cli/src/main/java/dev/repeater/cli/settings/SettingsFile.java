package dev.repeater.cli.settings;

import com.google.gson.JsonObject;
import dev.repeater.cli.terminal.Failure;
import dev.repeater.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Settings as a file for a repository. The server is the only one to interpret it. */
final class SettingsFile {
  private static final int MAX_BYTES = 1 << 20;

  private SettingsFile() {}

  static String read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new Failure(file + " is larger than 1 MiB, which no settings are");
      }
      return Files.readString(file);
    } catch (NoSuchFileException e) {
      throw new Failure("There is no file " + file, e);
    } catch (CharacterCodingException e) {
      throw new Failure(file + " is not UTF-8; save it as that", e);
    } catch (IOException e) {
      throw new Failure("Cannot read " + file + ": " + e, e);
    }
  }

  /** The revision and a freeze belong to one server at one time, and so are left out. */
  static void write(Path file, JsonObject settings) {
    JsonObject lasting = settings.deepCopy();
    lasting.remove("revision");
    lasting.remove("frozen");
    try {
      Files.writeString(file, Terminal.pretty(lasting) + "\n");
    } catch (IOException e) {
      throw new Failure("Cannot write " + file + ": " + e, e);
    }
  }
}
