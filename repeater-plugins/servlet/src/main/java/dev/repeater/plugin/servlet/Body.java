package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Session;
import dev.repeater.model.io.Output;
import dev.repeater.model.value.ValueWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The bytes of one body so far, under the session's caps. */
final class Body extends OutputStream {
  private static final int PIECE = 4096;

  private final Session session;
  private final Output bytes;
  private @Nullable Writer encoder;

  Body(Session session) {
    this.session = session;
    this.bytes = session.buffer();
  }

  @Override
  public void write(int oneByte) {
    bytes.write(oneByte);
  }

  @Override
  public void write(byte[] source, int offset, int length) {
    bytes.write(source, offset, length);
  }

  /** Consumes {@code source}, which is therefore a view of the application's buffer. */
  void write(ByteBuffer source) {
    if (source.hasArray()) {
      write(source.array(), source.arrayOffset() + source.position(), source.remaining());
      return;
    }
    byte[] piece = new byte[Math.min(PIECE, source.remaining())];
    while (source.hasRemaining() && session.capturing()) {
      int length = Math.min(PIECE, source.remaining());
      source.get(piece, 0, length);
      write(piece, 0, length);
    }
  }

  /** Appends text in pieces, so that a huge one is never encoded past the cap. */
  void write(CharSequence text, Charset charset) {
    if (encoder == null) {
      encoder = new OutputStreamWriter(this, charset);
    }
    try {
      for (int at = 0; at < text.length() && session.capturing(); at += PIECE) {
        encoder.append(text, at, Math.min(text.length(), at + PIECE));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void clear() {
    encoder = null;
    bytes.truncate(0);
  }

  int size() {
    if (encoder != null) {
      try {
        encoder.flush();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return bytes.size();
  }

  boolean isGzip() {
    return size() >= 2 && bytes.array()[0] == 0x1f && bytes.array()[1] == (byte) 0x8b;
  }

  void writeTo(ValueWriter writer) {
    int size = size();
    // Without room for the closing tags, the first of them would double the buffer.
    writer.output().reserve(size + 256);
    writer.bytes(bytes.array(), 0, size);
  }
}
