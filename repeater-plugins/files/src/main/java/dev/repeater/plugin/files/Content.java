package dev.repeater.plugin.files;

import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** The bytes that go into a file: all of them, or past a limit their size and checksum. */
final class Content {
  static final int MOST_KEPT = 1 << 20;

  /** Reading on would hold up a call that only moved or mapped the file. */
  private static final long MOST_READ = 64L << 20;

  private static final int PIECE = 8192;

  private final Disk disk;
  private final Output kept;
  private final CRC32 checksum = new CRC32();
  private long size;

  Content(Disk disk) {
    this.disk = disk;
    kept = disk.session.buffer();
  }

  long size() {
    return size;
  }

  void add(byte[] bytes, int offset, int length) {
    size += length;
    checksum.update(bytes, offset, length);
    if (size <= MOST_KEPT) {
      kept.write(bytes, offset, length);
    }
  }

  /** Takes what remains of a buffer, and uses it up. */
  void add(ByteBuffer bytes) {
    byte[] piece = new byte[Math.min(PIECE, bytes.remaining())];
    while (bytes.hasRemaining()) {
      int length = Math.min(piece.length, bytes.remaining());
      bytes.get(piece, 0, length);
      add(piece, 0, length);
    }
  }

  /** Takes a stretch of an open file without moving its position. */
  void add(FileChannel source, long position, long count) throws IOException {
    ByteBuffer piece = ByteBuffer.allocate(PIECE);
    long wanted = Math.min(count, MOST_READ);
    long done = 0;
    // An interrupted thread that reads a channel closes it.
    while (done < wanted && !Thread.currentThread().isInterrupted()) {
      piece.clear().limit((int) Math.min(PIECE, wanted - done));
      int length = source.read(piece, position + done);
      if (length <= 0) {
        break;
      }
      add(piece.array(), 0, length);
      done += length;
    }
    size += count - done;
  }

  /** Takes a stretch of a regular file, as far as the file goes. */
  void add(Path file, long position, long count) throws IOException {
    try (RandomAccessFile source = disk.readBack(file)) {
      add(source.getChannel(), position, Math.max(0, Math.min(count, source.length() - position)));
    }
  }

  /** A secret is marked, so that it is compared as bytes and never shown as text. */
  void writeTo(ValueWriter out, boolean secret) {
    if (size == kept.size()) {
      if (secret) {
        out.typed("secret");
      }
      out.bytes(kept.array(), 0, kept.size());
    } else {
      out.beginObject().field("size").number(size);
      out.field("crc32").text(Long.toHexString(checksum.getValue())).end();
    }
  }
}
