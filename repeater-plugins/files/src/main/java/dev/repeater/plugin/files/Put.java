package dev.repeater.plugin.files;

import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.CompletionHandler;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** A call that writes to an open file, in any of the JDK's spellings. */
final class Put {
  /** The stream or channel that is written to. */
  final Object sink;

  private final String method;
  private final List<ByteBuffer> bytes = new ArrayList<>(1);
  private @Nullable FileChannel source;
  private long sourcePosition;
  private long count;
  private long position = -1;

  private Put(Object sink, String method) {
    this.sink = sink;
    this.method = method;
  }

  /** Returns the stream or channel that the call changes; null if it changes no file itself. */
  static @Nullable Object sink(Invocation call) {
    switch (call.method()) {
      case "transferTo":
        return isJdkChannel(call.argument(2)) ? call.argument(2) : null;
      case "transferFrom":
        // From any other source, the JDK reads a piece and calls write.
        return isJdkChannel(call.argument(0)) ? call.target() : null;
      case "map":
        boolean writes = !FileChannel.MapMode.READ_ONLY.equals(call.argument(0));
        return writes && !FileChannel.MapMode.PRIVATE.equals(call.argument(0))
            ? call.target()
            : null;
      default:
        return call.target();
    }
  }

  /** Looks at the arguments before the call moves their positions; null if they are invalid. */
  static @Nullable Put of(Invocation call, Object sink, boolean positioned) {
    Put put = new Put(sink, call.method());
    try {
      put.read(call);
      if (positioned && put.position < 0) {
        put.position = position(sink);
      }
      return put;
    } catch (IOException | RuntimeException refusedByTheCallToo) {
      return null;
    }
  }

  private void read(Invocation call) throws IOException {
    Object first = Objects.requireNonNull(call.argument(0));
    if (method.equals("transferTo")) {
      from((FileChannel) call.target(), number(call, 0), number(call, 1));
    } else if (method.equals("transferFrom")) {
      from((FileChannel) first, ((FileChannel) first).position(), number(call, 2));
      position = number(call, 1);
    } else if (method.equals("map")) {
      position = number(call, 1);
      count = number(call, 2);
    } else if (first instanceof Long) {
      count = (Long) first;
    } else if (first instanceof Integer) {
      bytes.add(ByteBuffer.wrap(new byte[] {((Integer) first).byteValue()}));
    } else if (first instanceof String) {
      bytes.add(ByteBuffer.wrap(encode((String) first, method.equals("writeChars"))));
    } else if (first instanceof byte[]) {
      byte[] array = (byte[]) first;
      bytes.add(
          call.argumentCount() == 1
              ? ByteBuffer.wrap(array)
              : ByteBuffer.wrap(array, (int) number(call, 1), (int) number(call, 2)));
    } else if (first instanceof ByteBuffer) {
      bytes.add(((ByteBuffer) first).duplicate());
      position = call.argumentCount() > 1 ? number(call, 1) : -1;
    } else {
      for (int i = 0; i < number(call, 2); i++) {
        bytes.add(((ByteBuffer[]) first)[(int) number(call, 1) + i].duplicate());
      }
    }
  }

  private void from(FileChannel channel, long start, long most) throws IOException {
    source = channel;
    sourcePosition = start;
    count = Math.max(0, Math.min(most, channel.size() - start));
  }

  boolean maps() {
    return method.equals("map");
  }

  /**
   * Notes what was written.
   *
   * @param result what the call returned, which for a channel is how much it took
   * @param file where a mapping can be read back
   */
  void copy(Writing writing, @Nullable Object result, Path file) throws IOException {
    long taken = result instanceof Number ? ((Number) result).longValue() : Long.MAX_VALUE;
    synchronized (writing) {
      if (maps()) {
        writing.mapped(file, position, count);
      } else if (source != null) {
        writing.at(position).add(source, sourcePosition, Math.min(count, taken));
      } else if (bytes.isEmpty() && !method.equals("write")) {
        writing.truncated(count);
      } else {
        Content content = writing.at(position);
        for (ByteBuffer buffer : bytes) {
          ByteBuffer part = buffer.duplicate();
          part.limit(part.position() + (int) Math.min(part.remaining(), taken));
          taken -= part.remaining();
          content.add(part);
        }
      }
    }
  }

  /** Has the call end as though it had written, with a mapping going to a spare file. */
  void skip(Invocation call, Path spare) throws IOException {
    Object first = call.argument(0);
    if (maps()) {
      try (RandomAccessFile file = new RandomAccessFile(spare.toFile(), "rw")) {
        call.returns(file.getChannel().map(FileChannel.MapMode.READ_WRITE, position, count));
      }
    } else if (method.equals("implWrite")) {
      skipAsynchronous(call);
    } else if (source != null) {
      if (method.equals("transferFrom")) {
        source.position(sourcePosition + count);
      }
      call.returns(count);
    } else if (first instanceof ByteBuffer) {
      call.returns(drain((ByteBuffer) first));
    } else if (first instanceof ByteBuffer[]) {
      long total = 0;
      for (int i = 0; i < bytes.size(); i++) {
        total += drain(((ByteBuffer[]) first)[(int) number(call, 1) + i]);
      }
      call.returns(total);
    } else {
      call.returns(method.equals("truncate") ? sink : null);
    }
  }

  /** A handler must be called on a pool's thread, as the JDK does it. */
  private static void skipAsynchronous(Invocation call) {
    ByteBuffer buffer = (ByteBuffer) Objects.requireNonNull(call.argument(0));
    Object attachment = call.argument(2);
    @SuppressWarnings("unchecked")
    CompletionHandler<Integer, @Nullable Object> handler =
        (CompletionHandler<Integer, @Nullable Object>) call.argument(3);
    int count = drain(buffer);
    if (handler == null) {
      call.returns(CompletableFuture.completedFuture(count));
    } else {
      ForkJoinPool.commonPool().execute(() -> handler.completed(count, attachment));
      call.returns(null);
    }
  }

  private static int drain(ByteBuffer buffer) {
    int count = buffer.remaining();
    buffer.position(buffer.limit());
    return count;
  }

  private static long position(Object sink) throws IOException {
    if (sink instanceof RandomAccessFile) {
      return ((RandomAccessFile) sink).getFilePointer();
    }
    // An interrupted thread that asks a channel closes it, as the write is about to.
    return sink instanceof FileChannel && !Thread.currentThread().isInterrupted()
        ? ((FileChannel) sink).position()
        : -1;
  }

  private static byte[] encode(String text, boolean wide) {
    ByteBuffer encoded = ByteBuffer.allocate(wide ? 2 * text.length() : text.length());
    for (int i = 0; i < text.length(); i++) {
      if (wide) {
        encoded.putChar(text.charAt(i));
      } else {
        encoded.put((byte) text.charAt(i));
      }
    }
    return encoded.array();
  }

  private static long number(Invocation call, int index) {
    return ((Number) Objects.requireNonNull(call.argument(index))).longValue();
  }

  private static boolean isJdkChannel(@Nullable Object channel) {
    return channel instanceof FileChannel
        && channel.getClass().getName().equals("sun.nio.ch.FileChannelImpl");
  }
}
