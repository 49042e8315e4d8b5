package dev.repeater.console.token;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Unguessable text that needs no quoting in a shell, a URL or the agent's options. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  public static String hex(int bytes) {
    byte[] random = new byte[bytes];
    RANDOM.nextBytes(random);
    return HexFormat.of().formatHex(random);
  }
}
