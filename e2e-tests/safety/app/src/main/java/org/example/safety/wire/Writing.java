package org.example.safety.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.zip.GZIPOutputStream;
import javax.servlet.http.HttpServletResponse;

/** The ways to write a response of about a given size. */
final class Writing {
  /** Ends in half a surrogate pair, which no charset can encode. */
  private static final String TEXT = "tea 茶 é 😀\r\n\uD83D";

  private Writing() {}

  static void of(String way, int size, HttpServletResponse response) throws IOException {
    switch (way) {
      case "sized":
        response.setContentLength(size);
        response.getOutputStream().write(bytes(size));
        break;
      case "overlong":
        response.setContentLength(size / 2);
        response.getOutputStream().write(bytes(size));
        break;
      case "trailers":
        response.setTrailerFields(() -> Collections.singletonMap("x-sum", "42"));
        flushed(size, response.getOutputStream());
        break;
      case "flushed":
        flushed(size, response.getOutputStream());
        break;
      case "bytes":
        for (byte each : bytes(size)) {
          response.getOutputStream().write(each);
        }
        break;
      case "gzip":
        response.setHeader("Content-Encoding", "gzip");
        try (OutputStream out = new GZIPOutputStream(response.getOutputStream())) {
          out.write(bytes(size));
        }
        break;
      case "UTF-8":
      case "GBK":
      case "ISO-8859-1":
        response.setContentType("text/plain;charset=" + way);
        text(size, response.getWriter());
        break;
      default:
    }
  }

  static byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    for (int i = 0; i < size; i++) {
      bytes[i] = (byte) (i * 31 + (i >> 8));
    }
    return bytes;
  }

  private static void flushed(int size, OutputStream out) throws IOException {
    byte[] piece = bytes(3001);
    for (int left = size; left > 0; left -= piece.length) {
      out.write(piece, 0, Math.min(left, piece.length));
      out.flush();
    }
  }

  private static void text(int size, PrintWriter out) {
    for (int written = 0; written < size; written += 2 * TEXT.length()) {
      out.print(TEXT);
      TEXT.chars().forEach(out::write);
    }
  }
}
