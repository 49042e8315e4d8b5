package dev.repeater.storage.seal;

import com.github.luben.zstd.Zstd;
import dev.repeater.model.io.FormatException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;

/** Compresses and then encrypts with AES-GCM, authenticating the clear header too. */
public final class Sealer {
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BYTES = 16;
  private static final int STORED_LEVEL = 1;
  private static final int TRANSIT_LEVEL = -50;

  private final PayloadKey key;
  private final SecureRandom random = new SecureRandom();

  // Looking a cipher up and expanding the key cost more than encrypting a small recording.
  @SuppressWarnings(
      "ThreadLocalUsage") // A cipher keeps the key, so it must not outlive its sealer.
  private final ThreadLocal<Cipher> ciphers = ThreadLocal.withInitial(Sealer::newCipher);

  public Sealer(PayloadKey key) {
    this.key = key;
  }

  public Sealed seal(String app, String id, byte[] plain) {
    return seal(app, id, plain, STORED_LEVEL);
  }

  /** Seals a message that is opened once and not kept, so that its size matters less than time. */
  public Sealed sealInTransit(String app, String id, byte[] plain) {
    return seal(app, id, plain, TRANSIT_LEVEL);
  }

  private Sealed seal(String app, String id, byte[] plain, int level) {
    byte[] header = Sealed.header(app, id, key.id());
    byte[] packed = Zstd.compress(plain, level);
    byte[] nonce = new byte[NONCE_BYTES];
    random.nextBytes(nonce);
    int body = header.length + NONCE_BYTES;
    byte[] bytes = Arrays.copyOf(header, body + packed.length + TAG_BYTES);
    System.arraycopy(nonce, 0, bytes, header.length, NONCE_BYTES);
    try {
      cipher(Cipher.ENCRYPT_MODE, bytes, header.length)
          .doFinal(packed, 0, packed.length, bytes, body);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("AES-GCM failed", e);
    }
    return Sealed.read(bytes);
  }

  /**
   * Returns what was sealed.
   *
   * @throws FormatException if another key sealed it, or any byte of it has changed
   */
  public byte[] open(Sealed sealed) {
    if (!sealed.keyId().equals(key.id())) {
      throw new FormatException(
          "%s was sealed with the key %s, and this server has the key %s"
              .formatted(sealed.id(), sealed.keyId(), key.id()));
    }
    byte[] bytes = sealed.bytes();
    int header = Sealed.header(sealed.app(), sealed.id(), sealed.keyId()).length;
    int body = header + NONCE_BYTES;
    if (bytes.length < body + TAG_BYTES) {
      throw new FormatException(sealed.id() + " is cut short");
    }
    try {
      byte[] packed =
          cipher(Cipher.DECRYPT_MODE, bytes, header).doFinal(bytes, body, bytes.length - body);
      return Zstd.decompress(packed, (int) Zstd.getFrameContentSize(packed));
    } catch (GeneralSecurityException e) {
      throw new FormatException(sealed.id() + " has changed since it was sealed", e);
    }
  }

  private Cipher cipher(int mode, byte[] bytes, int header) throws GeneralSecurityException {
    Cipher cipher = ciphers.get();
    cipher.init(
        mode, key.secret(), new GCMParameterSpec(TAG_BYTES * 8, bytes, header, NONCE_BYTES));
    cipher.updateAAD(bytes, 0, header);
    return cipher;
  }

  private static Cipher newCipher() {
    try {
      return Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JVM has no AES-GCM", e);
    }
  }
}
