package dev.repeater.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.value.Value;
import dev.repeater.model.value.Value.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Decodes the fields of a request, a response or one part of a multipart body. */
final class HttpMessages {
  private HttpMessages() {}

  static void decode(Map<String, Value> fields) {
    Value headers = fields.getOrDefault("headers", Value.NULL);
    Value body = fields.getOrDefault("body", Value.NULL);
    if (body.kind() == Kind.BYTES && body.bytes().length > 0) {
      String encodings = header(headers, "content-encoding");
      fields.put("body", Bodies.decode(body.bytes(), header(headers, "content-type"), encodings));
    } else if (body.kind() == Kind.BYTES || body.isNull()) {
      fields.remove("body");
    }
    fields.computeIfPresent("headers", (name, value) -> unwrap(value));
    fields.computeIfPresent("form", (name, value) -> unwrap(value));
    fields.computeIfPresent("query", (name, value) -> query(value));
    fields.computeIfPresent("parts", (name, value) -> parts(value));
  }

  /** Replaces each field that is a list of one value with that value. */
  static Value unwrap(Value lists) {
    if (lists.kind() != Kind.OBJECT) {
      return lists;
    }
    Map<String, Value> fields = new LinkedHashMap<>(lists.fields());
    fields.replaceAll(
        (name, value) ->
            value.kind() == Kind.LIST && value.items().size() == 1 ? value.items().get(0) : value);
    return Value.object(fields);
  }

  private static Value query(Value query) {
    return query.kind() == Kind.TEXT ? Forms.decode(query.text(), UTF_8).orElse(query) : query;
  }

  private static Value parts(Value parts) {
    return parts.kind() == Kind.LIST
        ? Value.list(parts.items().stream().map(HttpMessages::part).toList())
        : parts;
  }

  private static Value part(Value part) {
    if (part.kind() != Kind.OBJECT) {
      return part;
    }
    Map<String, Value> fields = new LinkedHashMap<>(part.fields());
    decode(fields);
    return Value.object(fields);
  }

  private static String header(Value headers, String name) {
    Value values = headers.get(name);
    return switch (values.kind()) {
      case TEXT -> values.text();
      case LIST -> values.items().stream().map(Value::toString).collect(Collectors.joining(","));
      default -> "";
    };
  }
}
