package dev.repeater.e2e.servlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import javax.servlet.AsyncContext;
import javax.servlet.AsyncEvent;
import javax.servlet.AsyncListener;
import javax.servlet.ReadListener;
import javax.servlet.ServletInputStream;
import javax.servlet.ServletOutputStream;
import javax.servlet.WriteListener;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/** One use of the asynchronous API for each path. A random id shows that work is in the session. */
final class AsyncServlet extends HttpServlet {
  private static final long serialVersionUID = 1;
  private static final CountDownLatch HEARD = new CountDownLatch(1);

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String path = request.getPathInfo();
    if (path.equals("/heard")) {
      HEARD.countDown();
      return;
    }
    AsyncContext context = request.startAsync();
    switch (path) {
      case "/start" -> context.start(() -> finish(context, UUID.randomUUID().toString()));
      case "/thread" -> new Thread(() -> finish(context, "from a thread")).start();
      case "/dispatch" -> context.start(() -> context.dispatch("/bare/hello"));
      case "/timeout" -> answerOnTimeout(context);
      case "/events" -> sendEvents(context);
      default -> echo(context, request.getInputStream(), response.getOutputStream());
    }
  }

  private static void finish(AsyncContext context, String text) {
    try {
      context.getResponse().getOutputStream().print(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    context.complete();
  }

  /** The second event waits until the client says that it has the first. */
  private static void sendEvents(AsyncContext context) throws IOException {
    context.getResponse().setContentType("text/event-stream");
    context.getResponse().getOutputStream().print("data: first\n\n");
    context.getResponse().flushBuffer();
    context.start(
        () -> {
          try {
            HEARD.await();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
          finish(context, "data: second\n\n");
        });
  }

  private static void answerOnTimeout(AsyncContext context) {
    context.setTimeout(50);
    context.addListener(
        new AsyncListener() {
          @Override
          public void onTimeout(AsyncEvent event) {
            finish(context, UUID.randomUUID().toString());
          }

          @Override
          public void onComplete(AsyncEvent event) {}

          @Override
          public void onError(AsyncEvent event) {}

          @Override
          public void onStartAsync(AsyncEvent event) {}
        });
  }

  private static void echo(AsyncContext context, ServletInputStream in, ServletOutputStream out) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    WriteListener writer =
        new WriteListener() {
          @Override
          public void onWritePossible() throws IOException {
            if (body.size() > 0) {
              byte[] all = (body.toString(UTF_8) + UUID.randomUUID()).getBytes(UTF_8);
              body.reset();
              out.write(all);
            }
            if (out.isReady()) {
              context.complete();
            }
          }

          @Override
          public void onError(Throwable error) {
            context.complete();
          }
        };
    in.setReadListener(
        new ReadListener() {
          @Override
          public void onDataAvailable() throws IOException {
            byte[] piece = new byte[512];
            while (in.isReady() && !in.isFinished()) {
              body.write(piece, 0, Math.max(0, in.read(piece)));
            }
          }

          @Override
          public void onAllDataRead() {
            out.setWriteListener(writer);
          }

          @Override
          public void onError(Throwable error) {
            context.complete();
          }
        });
  }
}
