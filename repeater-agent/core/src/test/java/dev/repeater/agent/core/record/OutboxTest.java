package dev.repeater.agent.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.core.status.Counts;
import dev.repeater.model.link.Recordings;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutboxTest {
  private final Counts counts = new Counts();
  private final Outbox outbox = new Outbox(100, counts);

  @Test
  void aSlowConsoleGetsOneBatchForEachThatItAcknowledges() {
    List<Long> sent = connect();
    for (int i = 0; i < 10; i++) {
      outbox.add(parcel(10));
    }
    assertThat(sent).hasSize(Outbox.WINDOW);
    assertThat(outbox.isFull()).isTrue();

    outbox.acknowledge(2);
    outbox.acknowledge(2);

    assertThat(sent).hasSize(Outbox.WINDOW + 1);
    assertThat(outbox.isFull()).isFalse();
  }

  @Test
  void whatWasNotAcknowledgedGoesAgainInOrder() {
    connect();
    for (int i = 0; i < 3; i++) {
      outbox.add(parcel(1));
    }
    outbox.acknowledge(2);
    outbox.use(null);
    outbox.add(parcel(1));

    assertThat(connect()).containsExactly(1L, 3L, 4L);
  }

  private static Parcel parcel(int bytes) {
    return new Parcel(new byte[bytes], List.of());
  }

  private List<Long> connect() {
    List<Long> numbers = new ArrayList<>();
    outbox.use(message -> numbers.add(((Recordings) message).number()));
    return numbers;
  }
}
