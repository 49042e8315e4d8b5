package dev.repeater.e2e.servlet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import javax.servlet.RequestDispatcher;
import javax.servlet.ServletException;
import javax.servlet.ServletInputStream;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.servlet.http.Part;
import org.jspecify.annotations.Nullable;

/** One use of the blocking API for each path. With {@code -Dchanged=true} it is another build. */
public final class BareServlet extends HttpServlet {
  private static final long serialVersionUID = 1;
  private static final boolean CHANGED = Boolean.getBoolean("changed");
  private static final String TEXT = "text/plain;charset=UTF-8";

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    Object included = request.getAttribute(RequestDispatcher.INCLUDE_PATH_INFO);
    String path = included == null ? request.getPathInfo() : included.toString();
    switch (path) {
      case "/hello" -> say(response, "hello");
      case "/echo" -> response.getOutputStream().write(readInAllWays(request.getInputStream()));
      case "/lines" -> say(response, request.getReader().lines().toList());
      case "/form" -> say(response, parameters(request));
      case "/query" -> say(response, request.getParameter("q"));
      case "/loader" -> say(response, getClass().getClassLoader().getClass().getSimpleName());
      case "/parts" -> say(response, parts(request));
      case "/peek" -> say(response, request.getInputStream().readNBytes(4).length);
      case "/reads-on" ->
          say(response, request.getInputStream().readNBytes(CHANGED ? 99 : 0).length);
      case "/parses" -> say(response, CHANGED ? request.getParameter("a") : "unread");
      case "/request" -> say(response, describe(request));
      case "/classes" -> say(response, classes(request, response));
      case "/writer" -> writeInAllWays(response);
      case "/gzip" -> gzip(response);
      case "/compressible" -> say(response, "again and ".repeat(5000));
      case "/download" -> download(response);
      case "/reset" -> {
        response.setHeader("X-Gone", "yes");
        response.getOutputStream().print("gone");
        response.reset();
        say(response, "gone too");
        response.resetBuffer();
        response.addHeader("X-Kept", "one");
        response.addHeader("X-Kept", "two");
        say(response, "kept");
      }
      case "/redirect" -> {
        say(response, "gone");
        response.sendRedirect("https://shop.example/elsewhere");
      }
      case "/forward" -> {
        say(response, "gone");
        request.getRequestDispatcher("/bare/hello").forward(request, response);
      }
      case "/include" -> {
        say(response, "<");
        request.getRequestDispatcher("/bare/hello").include(request, response);
        say(response, ">");
      }
      case "/refuse" -> {
        response.getOutputStream().print("gone");
        response.sendError(409, "taken");
      }
      case "/throw" -> {
        response.getOutputStream().print("gone");
        throw new IllegalStateException("broken");
      }
      case "/throw-late" -> {
        response.getOutputStream().print("begun");
        response.flushBuffer();
        throw new IllegalStateException("broken");
      }
      default -> response.setStatus(204);
    }
  }

  private static void say(HttpServletResponse response, @Nullable Object text) throws IOException {
    response.setContentType(TEXT);
    response.getWriter().print(text);
  }

  private static byte[] readInAllWays(ServletInputStream in) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.write(in.read());
    byte[] piece = new byte[3];
    all.write(piece, 0, in.read(piece));
    all.write(piece, 1, in.readLine(piece, 1, 2));
    in.transferTo(all);
    return all.toByteArray();
  }

  private static String parameters(HttpServletRequest request) throws IOException {
    String charset = request.getHeader("x-charset");
    if (charset != null) {
      request.setCharacterEncoding(charset);
    }
    Map<String, List<String>> sorted = new TreeMap<>();
    request.getParameterMap().forEach((name, values) -> sorted.put(name, List.of(values)));
    return sorted + " " + request.getContentLength();
  }

  private static List<String> parts(HttpServletRequest request)
      throws IOException, ServletException {
    request.setCharacterEncoding("UTF-8");
    List<String> parts = new ArrayList<>();
    for (Part part : request.getParts()) {
      try (InputStream in = part.getInputStream()) {
        parts.add(part.getSubmittedFileName() + " " + Arrays.toString(in.readAllBytes()));
      }
      part.delete();
    }
    return parts;
  }

  @SuppressWarnings("JdkObsolete") // The servlet API returns enumerations.
  private static List<Object> describe(HttpServletRequest request) {
    List<Object> seen = new ArrayList<>();
    seen.add(request.getMethod() + " " + request.getRequestURL() + "?" + request.getQueryString());
    seen.add(request.getRemoteAddr() + ":" + request.getRemotePort());
    seen.add(request.getScheme() + " " + request.isSecure());
    seen.add(request.getServerName() + ":" + request.getServerPort());
    seen.add("length " + request.getContentLengthLong());
    seen.add("ticket " + request.getHeader("X-Repeater-Ticket"));
    seen.add("tickets " + Collections.list(request.getHeaders("x-repeater-ticket")));
    for (String name : Collections.list(request.getHeaderNames())) {
      seen.add(name + "=" + Collections.list(request.getHeaders(name)));
    }
    return seen;
  }

  @SuppressWarnings("JdkObsolete") // The servlet API returns enumerations.
  private static List<Object> classes(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setContentType(TEXT);
    return List.of(
        request.getClass(),
        response.getClass(),
        request.getInputStream().getClass(),
        response.getWriter().getClass(),
        Collections.list(request.getAttributeNames()).size());
  }

  private static void writeInAllWays(HttpServletResponse response) throws IOException {
    response.setContentType("text/plain;charset=GB18030");
    PrintWriter out = response.getWriter();
    out.write('中');
    out.write("a文字b", 1, 2);
    out.write(new char[] {'x', 'y', 'z'}, 1, 1);
    out.write(new char[] {'!'});
    out.print(12);
    out.print('c');
    out.print(true);
    out.print(List.of("订单"));
    out.println();
    out.println("line 😀");
    out.println(1.5);
    out.println(new char[] {'o', 'k'});
    out.printf(Locale.ROOT, "%s=%.2f", "价", 12.5);
    out.append('-').append("tail");
  }

  private static void gzip(HttpServletResponse response) throws IOException {
    response.setHeader("Content-Encoding", "gzip");
    try (OutputStream out = new GZIPOutputStream(response.getOutputStream())) {
      out.write("packed".getBytes(UTF_8));
    }
  }

  private static void download(HttpServletResponse response) throws IOException {
    byte[] piece = new byte[1 << 16];
    for (int i = 0; i < 256; i++) {
      response.getOutputStream().write(piece);
    }
  }
}
