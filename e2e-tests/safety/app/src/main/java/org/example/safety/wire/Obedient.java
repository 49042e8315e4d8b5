package org.example.safety.wire;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import javax.servlet.AsyncContext;
import javax.servlet.ReadListener;
import javax.servlet.ServletException;
import javax.servlet.ServletInputStream;
import javax.servlet.http.Cookie;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/** Serves {@code /obey/MODE/READ/WRITE/SIZE/END}, and notes what it saw under {@code X-Id}. */
final class Obedient extends HttpServlet {
  private static final long serialVersionUID = 1;

  private final transient Sightings sightings;

  Obedient(Sightings sightings) {
    this.sightings = sightings;
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    String[] orders = request.getPathInfo().split("/", -1);
    String rest = "/obey/plain" + request.getPathInfo().substring(orders[1].length() + 1);
    Turn turn = new Turn(request, response, orders);
    switch (orders[1]) {
      case "forward":
        request.getRequestDispatcher(rest).forward(request, response);
        break;
      case "dispatch":
        request.startAsync().dispatch(rest);
        break;
      case "async":
        AsyncContext context = request.startAsync();
        context.start(() -> turn.finishOn(context));
        break;
      case "listener":
        turn.listen(request.startAsync());
        break;
      default:
        turn.answer(Reading.of(orders[2], request));
    }
  }

  private final class Turn {
    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final String[] orders;

    Turn(HttpServletRequest request, HttpServletResponse response, String[] orders) {
      this.request = request;
      this.response = response;
      this.orders = orders;
    }

    void finishOn(AsyncContext context) {
      try {
        answer(Reading.of(orders[2], request));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      context.complete();
    }

    void listen(AsyncContext context) throws IOException {
      ServletInputStream in = request.getInputStream();
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      in.setReadListener(
          new ReadListener() {
            @Override
            public void onDataAvailable() throws IOException {
              byte[] piece = new byte[700];
              while (in.isReady() && !in.isFinished()) {
                body.write(piece, 0, Math.max(0, in.read(piece)));
              }
            }

            @Override
            public void onAllDataRead() throws IOException {
              answer(Reading.describe(body.toByteArray()));
              context.complete();
            }

            @Override
            public void onError(Throwable error) {
              sightings.put(request.getHeader("X-Id"), error.getClass().getName());
              context.complete();
            }
          });
    }

    void answer(String read) throws IOException {
      String id = request.getHeader("X-Id");
      StringBuilder seen = new StringBuilder(read).append('\n').append(head());
      try {
        // Lets the verdict on a replay depend on what was read.
        response.setIntHeader("X-Read", read.hashCode());
        Writing.of(orders[3], Integer.parseInt(orders[4]), response);
        seen.append("\ncommitted ").append(response.isCommitted());
        end(orders[5]);
      } catch (IOException e) {
        seen.append("\nwriting threw ").append(e.getClass().getName());
        throw e;
      } finally {
        sightings.put(id, seen);
      }
    }

    @SuppressWarnings("JdkObsolete") // The servlet API returns enumerations.
    private String head() {
      StringBuilder head = new StringBuilder(request.getMethod() + " " + request.getRequestURL());
      head.append('?').append(request.getQueryString()).append(' ').append(request.getProtocol());
      head.append("\nlength ").append(request.getContentLengthLong());
      head.append("\ncharset ").append(request.getCharacterEncoding());
      for (String name : Collections.list(request.getHeaderNames())) {
        head.append('\n').append(name).append(Collections.list(request.getHeaders(name)));
      }
      Cookie[] cookies = request.getCookies();
      for (Cookie cookie : cookies == null ? new Cookie[0] : cookies) {
        head.append("\ncookie ").append(cookie.getName()).append('=').append(cookie.getValue());
      }
      return head.toString();
    }

    private void end(String how) throws IOException {
      switch (how) {
        case "throw":
          throw new IllegalStateException("out of 茶");
        case "error":
          response.sendError(409, "taken");
          break;
        case "redirect":
          response.sendRedirect("/elsewhere?q=%E8%8C%B6");
          break;
        case "cookies":
          Cookie cookie = new Cookie("basket", "a-b");
          cookie.setHttpOnly(true);
          response.addCookie(cookie);
          response.addCookie(new Cookie("theme", ""));
          break;
        case "unmodified":
          response.setStatus(304);
          break;
        default:
      }
    }
  }
}
