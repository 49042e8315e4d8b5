package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.Invocation;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Locale;
import javax.servlet.DispatcherType;

/**
 * Copies what is written to the container's own stream or writer. Where one method calls another,
 * the innermost is copied, so an object has usually been turned into text by then.
 */
final class WriteHook extends ExchangeHook {
  @Override
  boolean before(Invocation invocation, Exchange exchange) {
    Object data = invocation.argumentCount() == 1 ? invocation.argument(0) : null;
    synchronized (exchange) {
      exchange
          .output()
          .beginWrite(data instanceof ByteBuffer ? ((ByteBuffer) data).duplicate() : null);
    }
    // The other methods may call the application's toString.
    String method = invocation.method();
    if (method.equals("write") || method.equals("flush") || method.equals("close")) {
      exchange.ownIo(invocation);
    }
    return true;
  }

  @Override
  void after(Invocation invocation, Exchange exchange) {
    String method = invocation.method();
    synchronized (exchange) {
      ResponseCopy output = exchange.output();
      boolean innermost = output.endWrite();
      if (invocation.thrown() != null) {
        output.writeFailed(invocation.thrown());
      } else if (method.equals("close")) {
        // Closing inside an include is ignored.
        if (exchange.request().getDispatcherType() != DispatcherType.INCLUDE) {
          output.closed();
        }
      } else if (innermost && !method.equals("flush")) {
        if (invocation.target() instanceof PrintWriter) {
          copyText(invocation, output);
        } else {
          copyBytes(invocation, output);
        }
      }
    }
  }

  private static void copyBytes(Invocation invocation, ResponseCopy output) {
    Object data = invocation.argument(0);
    if (data instanceof byte[]) {
      byte[] bytes = (byte[]) data;
      output.body().write(bytes, number(invocation, 1, 0), number(invocation, 2, bytes.length));
    } else if (data instanceof Integer) {
      output.body().write((Integer) data);
    } else {
      output.writeBuffer();
    }
  }

  private static void copyText(Invocation invocation, ResponseCopy output) {
    String method = invocation.method();
    if (method.equals("format") || method.equals("printf")) {
      output.write(formatted(invocation, output.locale()));
    } else if (invocation.argumentCount() > 0) {
      output.write(text(invocation));
    }
    if (method.equals("println")) {
      output.write(Container.of(invocation.target()).lineEnd());
    }
  }

  private static CharSequence text(Invocation invocation) {
    Object data = invocation.argument(0);
    if (data instanceof Integer && invocation.method().equals("write")) {
      return String.valueOf((char) ((Integer) data).intValue());
    }
    CharSequence text =
        data instanceof char[] ? CharBuffer.wrap((char[]) data) : String.valueOf(data);
    if (invocation.argumentCount() < 3) {
      return text;
    }
    int start = number(invocation, 1, 0);
    int last = number(invocation, 2, 0);
    return CharBuffer.wrap(text, start, invocation.method().equals("append") ? last : start + last);
  }

  private static String formatted(Invocation invocation, Locale otherwise) {
    int count = invocation.argumentCount();
    return String.format(
        count == 3 ? (Locale) invocation.argument(0) : otherwise,
        String.valueOf(invocation.argument(count - 2)),
        (Object[]) invocation.argument(count - 1));
  }

  private static int number(Invocation invocation, int index, int otherwise) {
    Object given = index < invocation.argumentCount() ? invocation.argument(index) : null;
    return given == null ? otherwise : (Integer) given;
  }
}
