package dev.repeater.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.value.Value;
import java.math.BigDecimal;
import java.util.List;

/** A recording and an outcome with every field set. Stored samples depend on them not changing. */
public final class Samples {
  private Samples() {}

  public static Recording recording() {
    Value request =
        Value.object().with("path", Value.of("/订单/7")).with("body", Value.of("{}".getBytes(UTF_8)));
    Call entry =
        Call.builder("http", "POST /orders/{id}", Payload.of(Payload.HTTP, request))
            .response(Payload.of(Payload.HTTP, Value.object().with("status", Value.of(201))))
            .durationMicros(1500)
            .build();
    return Recording.builder(RecordingIds.of(1_798_761_600_000_000L, 0xabcdef), "shop", entry)
        .environment("prod")
        .build("1.4")
        .instance("i1")
        .traceId("t1")
        .parentCall("p1")
        .weight(2.5)
        .first(true)
        .incomplete("cut")
        .region("time zone Z")
        .calls(List.of(query()))
        .draws(List.of(new Draw("clock", "1", "Shop.order", Value.of(-5))))
        .build();
  }

  public static Call query() {
    Value params =
        Value.list(
            Value.of(new BigDecimal("12.50")),
            Value.of(new BigDecimal("123456789012345678901234567890.1")),
            Value.of(0.1),
            Value.TRUE,
            Value.NULL,
            Value.of("2027-01-01").typed("date"));
    return Call.builder("sql", "select 1", Payload.of(Payload.SQL, params))
        .effect(Effect.READ)
        .error(Payload.of(Payload.TREE, Value.object().with("type", Value.of("Boom"))))
        .label("Orders.find")
        .site("Shop.order(Shop.java:1)")
        .task("1.2")
        .parent(3)
        .startMicros(10)
        .durationMicros(20)
        .build();
  }

  public static Outcome outcome() {
    Call replayed = query().toBuilder().match(Match.BORROWED).matched(4).lender("r1").build();
    return new Outcome(
        "a1",
        recording().id(),
        recording().entry(),
        List.of(replayed),
        new Problem(Problem.Kind.TIMED_OUT, "slow"));
  }
}
