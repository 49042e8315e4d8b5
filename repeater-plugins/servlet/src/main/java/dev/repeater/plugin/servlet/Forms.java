package dev.repeater.plugin.servlet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.repeater.model.value.Value;
import dev.repeater.model.value.ValueWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.servlet.http.HttpServletRequest;

/** A form that the container parsed: its fields, and the bytes that parse to them again. */
final class Forms {
  private Forms() {}

  /** Returns the parameters less those of the query, which come first under each name. */
  static Map<String, List<String>> fields(HttpServletRequest request) {
    Map<String, Integer> inQuery = inQuery(request);
    Map<String, List<String>> fields = new LinkedHashMap<>();
    for (Map.Entry<String, String[]> parameter : request.getParameterMap().entrySet()) {
      List<String> values = Arrays.asList(parameter.getValue());
      int skipped = inQuery.getOrDefault(parameter.getKey(), 0);
      if (skipped < values.size()) {
        fields.put(parameter.getKey(), values.subList(skipped, values.size()));
      }
    }
    return fields;
  }

  /** Returns how many values the query has under each name. */
  static Map<String, Integer> inQuery(HttpServletRequest request) {
    Map<String, Integer> counts = new HashMap<>();
    String query = request.getQueryString();
    for (String pair : query == null || query.isEmpty() ? new String[0] : query.split("&", -1)) {
      counts.merge(decode(pair.split("=", 2)[0]), 1, Integer::sum);
    }
    return counts;
  }

  static void write(Map<String, List<String>> fields, ValueWriter out) {
    out.beginObject();
    for (Map.Entry<String, List<String>> field : fields.entrySet()) {
      out.field(field.getKey()).beginList();
      field.getValue().forEach(out::text);
      out.end();
    }
    out.end();
  }

  static byte[] rebuild(Value form, Charset charset) throws IOException {
    StringBuilder body = new StringBuilder();
    for (Map.Entry<String, Value> field : form.fields().entrySet()) {
      for (Value value : field.getValue().items()) {
        body.append(body.length() == 0 ? "" : "&").append(encode(field.getKey(), charset));
        body.append('=').append(encode(value.text(), charset));
      }
    }
    return body.toString().getBytes(ISO_8859_1);
  }

  /** Refuses text that would not decode to itself, rather than replay something else. */
  static byte[] bytes(String text, Charset charset) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    String[] pieces = encodablePieces(text, charset);
    for (int i = 0; i < pieces.length; i++) {
      if (i > 0) {
        bytes.write(0xFF);
      }
      bytes.write(pieces[i].getBytes(charset));
    }
    if (!bytes.toString(charset.name()).equals(text)) {
      throw new IOException("the recorded form holds text that is not valid " + charset.name());
    }
    return bytes.toByteArray();
  }

  private static String encode(String text, Charset charset) throws IOException {
    bytes(text, charset);
    StringJoiner encoded = new StringJoiner("%FF");
    for (String piece : encodablePieces(text, charset)) {
      encoded.add(URLEncoder.encode(piece, charset.name()));
    }
    return encoded.toString();
  }

  /**
   * Cuts at each mark that a decoder left for a bad byte, where the charset has no code for the
   * mark. Another bad byte between the pieces decodes to it again.
   */
  private static String[] encodablePieces(String text, Charset charset) {
    return charset.newEncoder().canEncode(text) ? new String[] {text} : text.split("\uFFFD", -1);
  }

  private static String decode(String name) {
    try {
      return URLDecoder.decode(name, "UTF-8");
    } catch (UnsupportedEncodingException | IllegalArgumentException malformed) {
      return name;
    }
  }
}
