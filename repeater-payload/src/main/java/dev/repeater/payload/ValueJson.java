package dev.repeater.payload;

import dev.repeater.model.value.Value;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/** Converts between values and JSON. */
public final class ValueJson {
  static final int MAX_DEPTH = 200;
  private static final int MAX_NUMBER_LENGTH = 10_000;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .build())
          .streamWriteConstraints(StreamWriteConstraints.builder().maxNestingDepth(1000).build())
          .enable(StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
          // The shared table of names would keep recorded keys in memory.
          .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          .build();

  private ValueJson() {}

  /** Returns nothing unless the text is exactly one JSON value with no repeated key. */
  public static Optional<Value> read(String text) {
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
      if (parser.nextToken() == null) {
        return Optional.empty();
      }
      Value value = read(parser);
      return parser.nextToken() == null ? Optional.of(value) : Optional.empty();
    } catch (JacksonException | IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  private static Value read(JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          parser.nextToken();
          if (fields.put(name, read(parser)) != null) {
            throw new IllegalArgumentException("a key is repeated");
          }
        }
        yield Value.object(fields);
      }
      case START_ARRAY -> {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        yield Value.list(items);
      }
      case VALUE_STRING -> Value.of(parser.getString());
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? Value.of(parser.getDecimalValue())
              : Value.of(parser.getLongValue());
      case VALUE_NUMBER_FLOAT -> Value.of(parser.getDecimalValue());
      case VALUE_TRUE -> Value.TRUE;
      case VALUE_FALSE -> Value.FALSE;
      default -> Value.NULL;
    };
  }

  /** Returns compact JSON, with bytes in Base64 and without the names of types. */
  public static String write(Value value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
      write(value, json);
    }
    return text.toString();
  }

  public static void write(Value value, JsonGenerator json) {
    switch (value.kind()) {
      case NULL -> json.writeNull();
      case BOOLEAN -> json.writeBoolean(value.bool());
      case NUMBER -> writeNumber(value.number(), json);
      case TEXT -> json.writeString(value.text());
      case BYTES -> json.writeBinary(value.bytes());
      case LIST -> {
        json.writeStartArray();
        value.items().forEach(item -> write(item, json));
        json.writeEndArray();
      }
      case OBJECT -> {
        json.writeStartObject();
        value.fields().forEach((name, field) -> write(field, json.writeName(name)));
        json.writeEndObject();
      }
    }
  }

  private static void writeNumber(Number number, JsonGenerator json) {
    if (number instanceof BigDecimal decimal) {
      json.writeNumber(decimal);
    } else if (number instanceof Long whole) {
      json.writeNumber(whole);
    } else {
      json.writeNumber(number.doubleValue());
    }
  }
}
