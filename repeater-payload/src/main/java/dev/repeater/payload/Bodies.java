package dev.repeater.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.repeater.model.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Decodes an HTTP body. Every step is strict, and a body that fails one stays as it was before that
 * step, so that two different bodies never decode to the same tree by accident.
 */
final class Bodies {
  static final int MAX_INFLATED_BYTES = 16 << 20;
  private static final int MAX_ENCODINGS = 3;
  private static final int MAX_ZSTD_WINDOW_LOG = 24;
  private static final Pattern CHARSET = Pattern.compile("charset=\"?+([\\w.:-]++)");

  private Bodies() {}

  static Value decode(byte[] sent, String contentType, String contentEncoding) {
    Optional<byte[]> inflated = inflate(sent, contentEncoding);
    if (inflated.isEmpty()) {
      return Value.of(sent).typed("encoded");
    }
    byte[] bytes = inflated.get();
    String type = contentType.toLowerCase(Locale.ROOT);
    Charset charset = charset(type);
    return text(bytes, charset)
        .filter(text -> type.startsWith("text/") || text.indexOf('\0') < 0)
        .map(text -> structure(text, type.split(";", 2)[0].strip(), charset))
        .orElseGet(() -> Value.of(bytes));
  }

  static Optional<String> text(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  private static Value structure(String text, String mediaType, Charset charset) {
    boolean form = mediaType.equals("application/x-www-form-urlencoded");
    // Clients such as curl label whatever they post as a form.
    boolean unlabelledJson =
        (form || mediaType.isEmpty()) && (text.startsWith("{") || text.startsWith("["));
    Optional<Value> tree = Optional.empty();
    if (mediaType.endsWith("json") || unlabelledJson) {
      // Without the type, the JSON string "a" would equal the malformed body a.
      tree = ValueJson.read(text).map(v -> v.kind() == Value.Kind.TEXT ? v.typed("json") : v);
    } else if (form) {
      tree = Forms.decode(text, charset);
    }
    return tree.orElseGet(() -> Value.of(text));
  }

  private static Charset charset(String contentType) {
    Matcher named = CHARSET.matcher(contentType);
    try {
      return named.find() ? Charset.forName(named.group(1)) : UTF_8;
    } catch (IllegalArgumentException unknown) {
      return UTF_8;
    }
  }

  private static Optional<byte[]> inflate(byte[] sent, String contentEncoding) {
    String[] encodings = contentEncoding.toLowerCase(Locale.ROOT).split(",", -1);
    if (encodings.length > MAX_ENCODINGS) {
      return Optional.empty();
    }
    byte[] bytes = sent;
    for (int i = encodings.length - 1; i >= 0; i--) {
      String encoding = encodings[i].strip();
      if (encoding.isEmpty() || encoding.equals("identity")) {
        continue;
      }
      try (InputStream in = inflating(encoding, new ByteArrayInputStream(bytes))) {
        bytes = in.readNBytes(MAX_INFLATED_BYTES + 1);
      } catch (IOException damagedOrUnknown) {
        return Optional.empty();
      }
      if (bytes.length > MAX_INFLATED_BYTES) {
        return Optional.empty();
      }
    }
    return Optional.of(bytes);
  }

  private static InputStream inflating(String encoding, InputStream in) throws IOException {
    return switch (encoding) {
      case "gzip", "x-gzip" -> new GZIPInputStream(in);
      case "deflate" -> new InflaterInputStream(in);
      case "zstd" -> new ZstdInputStreamNoFinalizer(in).setLongMax(MAX_ZSTD_WINDOW_LOG);
      default -> throw new IOException("unknown content encoding");
    };
  }
}
