package dev.repeater.storage.seal;

import dev.repeater.model.io.FormatException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** An AES-256 key, with an id that is derived from it and safe to show. */
public final class PayloadKey {
  private static final String PREFIX = "v1:";
  private static final Pattern SHAPE = Pattern.compile(PREFIX + "[0-9a-f]{64}");

  private final SecretKey secret;
  private final String id;

  private PayloadKey(byte[] bytes) {
    secret = new SecretKeySpec(bytes, "AES");
    id = Digests.sha256(bytes).substring(0, 8);
  }

  public static PayloadKey generate() {
    byte[] bytes = new byte[32];
    new SecureRandom().nextBytes(bytes);
    return new PayloadKey(bytes);
  }

  /** Reads what {@link #export} returned. */
  public static PayloadKey parse(String text) {
    if (!SHAPE.matcher(text).matches()) {
      throw new FormatException("a payload key is \"" + PREFIX + "\" and 64 hex digits");
    }
    return new PayloadKey(HexFormat.of().parseHex(text.substring(PREFIX.length())));
  }

  /** Returns the secret itself, as one line of text. */
  public String export() {
    return PREFIX + HexFormat.of().formatHex(secret.getEncoded());
  }

  public String id() {
    return id;
  }

  SecretKey secret() {
    return secret;
  }
}
