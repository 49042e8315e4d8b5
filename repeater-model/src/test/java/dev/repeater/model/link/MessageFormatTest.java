package dev.repeater.model.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.repeater.model.Payload;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.Samples;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.HostPattern;
import dev.repeater.model.settings.Sampling;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessageFormatTest {
  static List<Message> messages() {
    return List.of(
        new Hello("shop", "prod", "1.4", "i1", Mode.REPLAY, "host", 42, "17", "0.1"),
        Heartbeat.builder()
            .state(Heartbeat.State.FROZEN)
            .ready(true)
            .revision(2)
            .sample("5%")
            .region("UTC")
            .counts(Map.of("seen", 3L))
            .plugins(Map.of("jdbc", "active"))
            .troubles(List.of("busy"))
            .reached(List.of(new Reach(Reach.Reason.BLOCKED, "socket", "cache:6379", "A.b", 4)))
            .build(),
        Settings.DEFAULTS,
        Settings.builder()
            .revision(3)
            .frozen(true)
            .sample(Sampling.parse("2.5%"))
            .endpoints(
                List.of(new EndpointRule(EndpointPattern.parse("GET /a/{id}"), Sampling.ALL)))
            .include(List.of(EndpointPattern.parse("/a/**")))
            .exclude(List.of(EndpointPattern.parse("/a/b")))
            .defaultExcludes(false)
            .allow(List.of(HostPattern.parse("*.test:80")))
            .build(),
        Command.UNINSTALL,
        new Refusal("no"),
        new Ack(7),
        new Recordings(8, new byte[] {1, 2}),
        new Replay(
            List.of(new Attempt("a", Samples.recording(), List.of(Samples.query()), true, 9))),
        new Outcomes(List.of(Samples.outcome())));
  }

  @ParameterizedTest
  @MethodSource("messages")
  void everyMessageComesBack(Message message) {
    assertThat(MessageFormat.decode(MessageFormat.encode(message)))
        .usingRecursiveComparison()
        .withEqualsForType(Payload::equals, Payload.class)
        .isEqualTo(message);
  }

  @Test
  void aBatchGivesBackWhatWasAddedSinceTheLastOne() {
    byte[] encoded = RecordingFormat.encode(Samples.recording());
    try (Batch batch = new Batch()) {
      batch.add(Samples.recording());
      batch.add(Samples.recording());
      assertThat(Batch.unpack(batch.pack())).containsExactly(encoded, encoded);

      batch.add(Samples.recording());
      assertThat(Batch.unpack(batch.pack())).containsExactly(encoded);
    }
  }

  @Test
  void aBatchThatIsDamagedOrUnpacksPastTheLimitIsRefused() {
    byte[] bomb = Zstd.compress(new byte[Message.MAX_BYTES + 1]);

    for (byte[] bad : List.of(bomb, new byte[0], new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9})) {
      assertThatThrownBy(() -> Batch.unpack(bad)).isInstanceOf(FormatException.class);
    }
  }
}
