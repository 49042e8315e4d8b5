package dev.repeater.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.value.Value;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Recordings of a sign-up, each later than the one before. */
public final class Traffic {
  public static final String PASSWORD = "correct-horse-battery";
  public static final String EMAIL = "ada.quill@example.org";
  public static final String COOKIE = "9f8e7d6c5b4a-session";

  /** Not confidential by its name or shape, so only sealing keeps it off the disk. */
  public static final String NOTE = "leave it by the blue door";

  private static final AtomicLong MICROS = new AtomicLong(1_800_000_000_000_000L);

  private Traffic() {}

  public static List<Recording> recordings(String app, String endpoint, int count) {
    return Stream.generate(() -> recording(app, endpoint)).limit(count).toList();
  }

  public static Recording recording(String app, String endpoint) {
    Value request =
        json("{\"email\":\"%s\",\"password\":\"%s\",\"note\":\"%s\"}"
                .formatted(EMAIL, PASSWORD, NOTE))
            .with("method", Value.of("POST"))
            .with("path", Value.of("/users"));
    Call entry =
        Call.builder("http", endpoint, Payload.of(Payload.HTTP, request))
            .response(Payload.of(Payload.HTTP, json("{\"id\":7}").with("status", Value.of(201))))
            .durationMicros(1500)
            .build();
    Value params = Value.object().with("params", Value.list(Value.of(PASSWORD), Value.of(NOTE)));
    Call insert =
        Call.builder(
                "sql", "INSERT INTO users (a, b) VALUES (?, ?)", Payload.of(Payload.SQL, params))
            .effect(Effect.WRITE)
            .label("UserMapper.insert")
            .site("shop.Users.add(Users.java:12)")
            .build();
    return Recording.builder(RecordingIds.of(MICROS.incrementAndGet(), 1), app, entry)
        .build("build-1")
        .environment("test")
        .calls(List.of(insert))
        .build();
  }

  private static Value json(String body) {
    Value headers =
        Value.object()
            .with("content-type", Value.list(Value.of("application/json")))
            .with("cookie", Value.list(Value.of("sid=" + COOKIE)));
    return Value.object().with("headers", headers).with("body", Value.of(body.getBytes(UTF_8)));
  }
}
