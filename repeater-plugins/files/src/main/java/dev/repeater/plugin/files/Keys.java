package dev.repeater.plugin.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/** Knows a private key or a key store by its content, whatever its file is called. */
final class Keys {
  /** How JKS and JCEKS begin, then PKCS 1, 8 and 12 and SEC 1, and then PuTTY's format. */
  private static final Pattern BEGINNINGS =
      Pattern.compile(
          "\\xfe\\xed\\xfe\\xed|\\xce\\xce\\xce\\xce"
              + "|\\x30(\\x82..|\\x81.|.)\\x02\\x01[\\x00\\x01\\x03][\\x02\\x04\\x30]"
              + "|PuTTY-User-Key-File",
          Pattern.DOTALL);

  private static final int PIECE = 8192;
  private static final int OVERLAP = 32;

  private Keys() {}

  static boolean areIn(byte[] content, int size) {
    for (int from = 0; from < size; from += PIECE - OVERLAP) {
      String piece = new String(content, from, Math.min(PIECE, size - from), ISO_8859_1);
      if (piece.contains("PRIVATE KEY-----")
          || piece.contains("PRIVATE KEY BLOCK-----")
          || (from == 0 && BEGINNINGS.matcher(piece).lookingAt())) {
        return true;
      }
    }
    return false;
  }
}
