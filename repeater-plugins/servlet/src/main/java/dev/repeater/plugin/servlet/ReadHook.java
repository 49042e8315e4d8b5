package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Invocation;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/**
 * Copies what is read from the container's own stream or reader. Where one overload calls another,
 * the innermost is copied.
 */
final class ReadHook extends ExchangeHook {
  @Override
  boolean before(Invocation invocation, Exchange exchange) {
    if (invocation.method().equals("read")) {
      Object buffer = invocation.argumentCount() == 1 ? invocation.argument(0) : null;
      synchronized (exchange) {
        exchange.input().beginRead(buffer instanceof Buffer ? ((Buffer) buffer).position() : 0);
      }
    }
    exchange.ownIo(invocation);
    return true;
  }

  @Override
  void after(Invocation invocation, Exchange exchange) {
    Object result = invocation.result();
    synchronized (exchange) {
      RequestCopy input = exchange.input();
      if (invocation.thrown() != null) {
        input.failed(invocation.thrown());
        return;
      }
      switch (invocation.method()) {
        case "read":
          int start = input.endRead();
          if (start >= 0 && result != null) {
            copy(invocation, (Integer) result, start, input);
          }
          break;
        case "isFinished":
          // A replay is sent only what was recorded, which the application must not take for all.
          if (Boolean.TRUE.equals(result) && input.replaysPart()) {
            invocation.returns(false);
          } else if (Boolean.TRUE.equals(result)) {
            input.reachedEnd();
          }
          break;
        case "mark":
          input.mark();
          break;
        case "reset":
          input.rewind();
          break;
        case "skip":
          input.skipped(result == null ? 0 : (Long) result);
          break;
        default:
          input.closed();
      }
    }
  }

  private static void copy(Invocation invocation, int result, int start, RequestCopy input) {
    if (result < 0) {
      // Asking for no bytes, as readNBytes does, is not reading further.
      if (input.replaysPart()
          && invocation.argumentCount() == 3
          && Integer.valueOf(0).equals(invocation.argument(2))) {
        invocation.returns(0);
      } else {
        input.reachedEnd();
      }
      return;
    }
    Object buffer = invocation.argumentCount() == 0 ? null : invocation.argument(0);
    Object given = invocation.argumentCount() == 3 ? invocation.argument(1) : null;
    int offset = given == null ? start : (Integer) given;
    if (buffer instanceof byte[]) {
      input.read((byte[]) buffer, offset, result);
    } else if (buffer instanceof char[]) {
      input.read(CharBuffer.wrap((char[]) buffer, offset, result));
    } else if (buffer instanceof ByteBuffer) {
      ByteBuffer view = ((ByteBuffer) buffer).duplicate();
      view.limit(offset + result).position(offset);
      input.read(view);
    } else if (buffer instanceof CharBuffer) {
      CharBuffer view = ((CharBuffer) buffer).duplicate();
      view.limit(offset + result).position(offset);
      input.read(view);
    } else if (invocation.target() instanceof InputStream) {
      input.read(result);
    } else {
      input.read(String.valueOf((char) result));
    }
  }
}
