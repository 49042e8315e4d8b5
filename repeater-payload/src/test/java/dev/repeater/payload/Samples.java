package dev.repeater.payload;

import dev.repeater.model.Call;
import dev.repeater.model.Payload;
import dev.repeater.model.value.Value;

/** Payloads written as JSON with single quotes. */
final class Samples {
  private Samples() {}

  static Value json(String text) {
    return ValueJson.read(text.replace('\'', '"')).orElseThrow();
  }

  static Payload http(String type, String encoding, byte[] body) {
    Value headers =
        Value.object()
            .with("content-type", Value.list(Value.of(type)))
            .with("content-encoding", Value.list(Value.of(encoding)));
    return Payload.of(
        Payload.HTTP, Value.object().with("headers", headers).with("body", Value.of(body)));
  }

  static Call.Builder sql(String statement, String request) {
    return Call.builder("sql", statement, Payload.of(Payload.SQL, json(request)));
  }
}
