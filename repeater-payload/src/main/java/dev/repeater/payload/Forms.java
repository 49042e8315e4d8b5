package dev.repeater.payload;

import dev.repeater.model.value.Value;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decodes queries and forms. URLDecoder would turn different malformed bytes into the same text.
 */
final class Forms {
  private Forms() {}

  /** A name with no equals sign has the value null, and a repeated name has a list. */
  static Optional<Value> decode(String form, Charset charset) {
    if (!charset.canEncode()) {
      return Optional.empty();
    }
    Map<String, List<Value>> values = new LinkedHashMap<>();
    for (String pair : form.split("&", -1)) {
      if (pair.isEmpty()) {
        continue;
      }
      int equals = pair.indexOf('=');
      Optional<String> name = unescape(equals < 0 ? pair : pair.substring(0, equals), charset);
      Optional<Value> value =
          equals < 0
              ? Optional.of(Value.NULL)
              : unescape(pair.substring(equals + 1), charset).map(Value::of);
      if (name.isEmpty() || value.isEmpty()) {
        return Optional.empty();
      }
      values.computeIfAbsent(name.get(), key -> new ArrayList<>()).add(value.get());
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    values.forEach((name, list) -> fields.put(name, Value.list(list)));
    return Optional.of(HttpMessages.unwrap(Value.object(fields)));
  }

  /** Returns the byte that the escape at {@code at} stands for, or -1 if there is none. */
  static int escapeAt(String text, int at) {
    return at + 2 < text.length()
            && text.charAt(at) == '%'
            && HexFormat.isHexDigit(text.charAt(at + 1))
            && HexFormat.isHexDigit(text.charAt(at + 2))
        ? HexFormat.fromHexDigits(text, at + 1, at + 3)
        : -1;
  }

  private static Optional<String> unescape(String escaped, Charset charset) {
    String text = escaped.replace('+', ' ');
    int next = text.indexOf('%');
    if (next < 0) {
      return Optional.of(text);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    int from = 0;
    while (next >= 0) {
      int value = escapeAt(text, next);
      if (value < 0) {
        return Optional.empty();
      }
      bytes.writeBytes(text.substring(from, next).getBytes(charset));
      bytes.write(value);
      from = next + 3;
      next = text.indexOf('%', from);
    }
    bytes.writeBytes(text.substring(from).getBytes(charset));
    return Bodies.text(bytes.toByteArray(), charset);
  }
}
