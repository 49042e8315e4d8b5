package dev.repeater.plugin.jdbc.value;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import dev.repeater.agent.api.Session;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueWriter;
import java.io.FilterInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The bytes or characters of a stream or a LOB, copied under the session's caps. */
public final class StreamCopy {
  public static final long UNKNOWN_LENGTH = -1;

  private static final int FIRST_CHUNK = 16 << 10;
  private static final int LARGEST_CHUNK = 512 << 10;

  private final Session session;
  private final Output out;
  private final boolean text;
  private final long limit;
  private long copied;
  private long position;
  private long mark;
  private boolean ended;

  private StreamCopy(Session session, boolean text, long length) {
    this.session = session;
    this.text = text;
    out = session.buffer();
    limit = length < 0 ? Long.MAX_VALUE : length;
  }

  public static boolean isStream(@Nullable Object value) {
    return value instanceof InputStream || value instanceof Reader;
  }

  /** Prepares to copy a stream, or the part of it that the application said is to be read. */
  public static StreamCopy of(Session session, Object stream, long length) {
    return new StreamCopy(session, stream instanceof Reader, length);
  }

  /** Reads a LOB by position, which unlike its stream leaves it as it was. */
  static StreamCopy ofLob(Session session, Object lob) throws SQLException {
    boolean text = lob instanceof Clob;
    StreamCopy copy =
        new StreamCopy(session, text, text ? ((Clob) lob).length() : ((Blob) lob).length());
    int chunk = FIRST_CHUNK;
    while (!copy.whole() && session.capturing()) {
      long before = copy.copied;
      int wanted = (int) Math.min(chunk, copy.limit - before);
      if (text) {
        char[] chars = ((Clob) lob).getSubString(before + 1, wanted).toCharArray();
        copy.saw(chars, 0, chars.length);
      } else {
        byte[] bytes = ((Blob) lob).getBytes(before + 1, wanted);
        copy.saw(bytes, 0, bytes.length);
      }
      copy.ended = copy.copied == before;
      chunk = Math.min(2 * chunk, LARGEST_CHUNK);
    }
    return copy;
  }

  /** Returns a stream that gives what the original gives, and copies it in passing. */
  public Object tee(Object stream) {
    return text ? new TeeReader((Reader) stream) : new TeeStream((InputStream) stream);
  }

  /** Reads a stream as a driver would. */
  public void drain(Object stream) throws IOException {
    char[] chars = new char[text ? FIRST_CHUNK : 0];
    byte[] bytes = new byte[text ? 0 : FIRST_CHUNK];
    while (!whole() && session.capturing()) {
      int wanted = (int) Math.min(FIRST_CHUNK, limit - copied);
      if (text) {
        saw(chars, 0, ((Reader) stream).read(chars, 0, wanted));
      } else {
        saw(bytes, 0, ((InputStream) stream).read(bytes, 0, wanted));
      }
    }
  }

  public boolean whole() {
    return ended || copied >= limit;
  }

  void writeTo(ValueWriter target) {
    if (!whole()) {
      target.typed(Values.PARTIAL);
    }
    if (text) {
      target.text(new String(out.array(), 0, out.size(), UTF_16BE));
    } else {
      target.bytes(out.array(), 0, out.size());
    }
  }

  private int saw(Object array, int offset, int count) {
    if (count < 0) {
      ended = true;
      return count;
    }
    // After a reset, the reader passes again over what is already copied.
    int seen = (int) Math.min(count, copied - position);
    int fresh = (int) Math.min(count - seen, limit - copied);
    position += count;
    if (fresh > 0 && session.capturing()) {
      copied += fresh;
      if (text) {
        char[] chars = (char[]) array;
        for (int i = offset + seen; i < offset + seen + fresh; i++) {
          out.write(chars[i] >> 8).write(chars[i]);
        }
      } else {
        out.write((byte[]) array, offset + seen, fresh);
      }
    } else {
      position = Math.min(position, copied);
    }
    return count;
  }

  private void rewound() {
    position = Math.min(mark, copied);
  }

  private final class TeeStream extends FilterInputStream {
    private final byte[] one = new byte[1];

    TeeStream(InputStream source) {
      super(source);
    }

    @Override
    public int read() throws IOException {
      int value = in.read();
      one[0] = (byte) value;
      saw(one, 0, value < 0 ? -1 : 1);
      return value;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      return saw(target, offset, in.read(target, offset, length));
    }

    @Override
    public long skip(long count) throws IOException {
      long skipped = 0;
      while (skipped < count && read() >= 0) {
        skipped++;
      }
      return skipped;
    }

    @Override
    public synchronized void mark(int readLimit) {
      in.mark(readLimit);
      mark = position;
    }

    @Override
    public synchronized void reset() throws IOException {
      in.reset();
      rewound();
    }
  }

  private final class TeeReader extends FilterReader {
    private final char[] one = new char[1];

    TeeReader(Reader source) {
      super(source);
    }

    @Override
    public int read() throws IOException {
      return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
      return saw(target, offset, in.read(target, offset, length));
    }

    @Override
    public long skip(long count) throws IOException {
      long skipped = 0;
      while (skipped < count && read() >= 0) {
        skipped++;
      }
      return skipped;
    }

    @Override
    public void mark(int readLimit) throws IOException {
      in.mark(readLimit);
      mark = position;
    }

    @Override
    public void reset() throws IOException {
      in.reset();
      rewound();
    }
  }
}
