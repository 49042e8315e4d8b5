package dev.repeater.storage.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.storage.seal.Sealed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DirectBusTest extends MessageBusContract {
  private final MessageBus bus = new DirectBus();

  @Override
  protected MessageBus bus() {
    return bus;
  }

  @Test
  void aPublicationReturnsOnlyAfterItsConsumer() {
    List<Sealed> consumed = new ArrayList<>();
    bus.subscribe(Topic.RECORDINGS, consumed::addAll);

    bus.publish(Topic.RECORDINGS, List.of(message("a")));

    assertThat(consumed).hasSize(1);
  }

  @Test
  void aMessageThatNothingWouldConsumeIsRefused() {
    assertThatThrownBy(() -> bus.publish(Topic.RECORDINGS, List.of(message("a"))))
        .hasMessage("nothing consumes the topic RECORDINGS");
  }
}
