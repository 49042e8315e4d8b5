package dev.repeater.console.token;

import dev.repeater.storage.StorageException;
import dev.repeater.storage.embedded.PrivateFiles;
import dev.repeater.storage.metadata.Token;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The file that lets in whoever owns the data folder. */
public final class AdminTokenFile {
  private AdminTokenFile() {}

  /** Returns the file's token, writing a new one if it is missing or has been revoked. */
  public static Token ensure(Path file, Tokens tokens) {
    try {
      if (Files.exists(file)) {
        Optional<Token> current =
            tokens
                .authenticate(Files.readString(file, StandardCharsets.ISO_8859_1))
                .filter(Token::admin);
        if (current.isPresent()) {
          return current.get();
        }
      }
      Tokens.Issued issued = tokens.issueAdmin(file.getFileName().toString());
      PrivateFiles.write(file, issued.secret() + "\n");
      return issued.token();
    } catch (IOException e) {
      throw new StorageException("cannot read or write " + file + ": " + e, e);
    }
  }
}
