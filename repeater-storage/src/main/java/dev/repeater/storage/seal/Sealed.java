package dev.repeater.storage.seal;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;

/**
 * Encrypted bytes under a clear header (version, id, app, key id), so that they can be routed and
 * stored without the key. The header is to be trusted only once {@link Sealer#open} has succeeded.
 */
public final class Sealed {
  private static final int VERSION = 1;

  private final String app;
  private final String id;
  private final String keyId;
  private final byte[] bytes;

  private Sealed(String app, String id, String keyId, byte[] bytes) {
    this.app = app;
    this.id = id;
    this.keyId = keyId;
    this.bytes = bytes;
  }

  /** Reads the header of what {@link #bytes} returned, and keeps the array. */
  public static Sealed read(byte[] bytes) {
    Input in = new Input(bytes);
    int version = in.read();
    if (version != VERSION) {
      throw new FormatException(
          "a sealed payload has format version %d and this release reads version %d; upgrade Repeater"
              .formatted(version, VERSION));
    }
    String id = in.text();
    return new Sealed(in.text(), id, in.text(), bytes);
  }

  static byte[] header(String app, String id, String keyId) {
    return new Output().write(VERSION).text(id).text(app).text(keyId).toByteArray();
  }

  public String app() {
    return app;
  }

  /** What this is, or whom it is for; each topic and store says which. */
  public String id() {
    return id;
  }

  public String keyId() {
    return keyId;
  }

  /** The whole form, header included. The array is shared and must not change. */
  public byte[] bytes() {
    return bytes;
  }
}
