package dev.repeater.model.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.repeater.model.Payload;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.Samples;
import dev.repeater.model.io.FormatException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessageFormatTest {
  static List<Message> messages() {
    return List.of(
        new Hello("shop", "prod", "1.4", "i1", Mode.REPLAY, "host", "0.1"),
        new Heartbeat(true, Map.of("seen", 3L), Map.of("jdbc", "active")),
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
