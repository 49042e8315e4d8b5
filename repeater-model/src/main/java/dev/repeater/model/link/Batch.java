package dev.repeater.model.link;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Input;
import dev.repeater.model.io.Output;
import java.util.Arrays;
import java.util.List;

/** Compresses recordings together, since they repeat each other far more than themselves. */
public final class Batch implements AutoCloseable {
  private static final int KEPT_BYTES = 1 << 20;

  private final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(1);
  private Output plain = new Output();
  private byte[] scratch = new byte[0];
  private int whole;
  private int count;

  public void add(Recording recording) {
    // An earlier call may have run out of memory halfway.
    plain.truncate(whole);
    int frame = plain.beginFrame();
    RecordingFormat.write(recording, plain);
    plain.endFrame(frame);
    whole = plain.size();
    count++;
  }

  public int count() {
    return count;
  }

  /** Returns the size before compression. */
  public int bytes() {
    return whole;
  }

  /** Returns what was added, compressed, and starts an empty batch. */
  public byte[] pack() {
    int bound = (int) Zstd.compressBound(whole);
    byte[] target = scratch.length < bound ? new byte[bound] : scratch;
    int length = zstd.compressByteArray(target, 0, target.length, plain.array(), 0, whole);
    if (bound > KEPT_BYTES) {
      plain = new Output();
    } else {
      scratch = target;
    }
    whole = 0;
    count = 0;
    return Arrays.copyOf(target, length);
  }

  /** Returns each recording of a packed batch, still encoded. */
  public static List<byte[]> unpack(byte[] packed) {
    long size = packed.length == 0 ? -1 : Zstd.getFrameContentSize(packed);
    if (size < 0 || size > Message.MAX_BYTES) {
      throw new FormatException(
          "a batch is damaged or larger than " + (Message.MAX_BYTES >> 20) + " MiB");
    }
    try {
      return new Input(Zstd.decompress(packed, (int) size)).frames(Input::rest);
    } catch (ZstdException e) {
      throw new FormatException("a batch is damaged: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    zstd.close();
  }
}
