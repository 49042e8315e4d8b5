package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** Request bodies for a {@link Talk}, with one character for each byte. */
final class Bodies {
  static final String FORM = "application/x-www-form-urlencoded";
  static final String BINARY = "application/octet-stream";
  static final String MULTIPART = "multipart/form-data; boundary=cut";

  private Bodies() {}

  static String encoded(String text, String charset) {
    return new String(text.getBytes(Charset.forName(charset)), ISO_8859_1);
  }

  static String form(String charset) {
    return "name=" + URLEncoder.encode("张 三&", Charset.forName(charset)) + "&n=1&n=2&empty=";
  }

  static String binary(int size) {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return new String(bytes, ISO_8859_1);
  }

  static String gzip(String body) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(body.getBytes(ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toString(ISO_8859_1);
  }

  static String multipart(String file) {
    String head =
        """
        --cut\r
        Content-Disposition: form-data; name="note"\r
        \r
        易碎\r
        --cut\r
        Content-Disposition: form-data; name="file"; filename="茶.bin"\r
        Content-Type: image/png\r
        \r
        """;
    return encoded(head, "UTF-8") + file + "\r\n--cut--\r\n";
  }

  static String chunked(String body, int size, String... trailers) {
    StringBuilder chunks = new StringBuilder();
    for (int at = 0; at < body.length(); at += size) {
      String chunk = body.substring(at, Math.min(body.length(), at + size));
      chunks.append(Integer.toHexString(chunk.length()) + "\r\n" + chunk + "\r\n");
    }
    return chunks + "0\r\n" + Talk.join(trailers) + "\r\n";
  }
}
