package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.repeater.agent.api.Session;
import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.http.Part;
import org.jspecify.annotations.Nullable;

/**
 * A multipart body that the container parsed: its parts, and the bytes that parse to them again.
 */
final class Parts {
  private static final Pattern BOUNDARY =
      Pattern.compile("boundary=(?:\"([^\"]+)\"|([^;,\\s]+))", Pattern.CASE_INSENSITIVE);

  private Parts() {}

  static void write(Collection<Part> parts, Session session, ValueWriter out) {
    Body content = new Body(session);
    byte[] piece = new byte[4096];
    out.beginList();
    for (Part part : parts) {
      out.beginObject().field("name").text(part.getName());
      out.field("filename").text(part.getSubmittedFileName()).field("headers").beginObject();
      for (String name : part.getHeaderNames()) {
        out.field(name.toLowerCase(Locale.ROOT)).beginList();
        part.getHeaders(name).forEach(out::text);
        out.end();
      }
      content.clear();
      try (InputStream in = part.getInputStream()) {
        for (int n = in.read(piece); n >= 0 && session.capturing(); n = in.read(piece)) {
          content.write(piece, 0, n);
        }
      } catch (IOException e) {
        session.drop(Exchange.UNREADABLE);
      }
      content.writeTo(out.end().field("body"));
      out.end();
    }
    out.end();
  }

  static byte[] rebuild(Value parts, @Nullable String contentType, Charset charset)
      throws IOException {
    Matcher found = BOUNDARY.matcher(contentType == null ? "" : contentType);
    if (!found.find()) {
      throw new IOException("the recorded multipart request names no boundary");
    }
    String boundary = "--" + found.group(found.group(1) == null ? 2 : 1);
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (Value part : parts.items()) {
      StringBuilder head = new StringBuilder(boundary).append("\r\n");
      for (Map.Entry<String, Value> header : part.get("headers").fields().entrySet()) {
        for (Value value : header.getValue().items()) {
          WireRequest.appendHeader(head, header.getKey(), value.text());
        }
      }
      body.write(Forms.bytes(head + "\r\n", charset));
      body.write(part.get("body").bytes());
      body.write("\r\n".getBytes(ISO_8859_1));
    }
    body.write((boundary + "--\r\n").getBytes(ISO_8859_1));
    return body.toByteArray();
  }
}
