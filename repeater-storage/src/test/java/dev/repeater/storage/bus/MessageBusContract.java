package dev.repeater.storage.bus;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.RecordingFormat;
import dev.repeater.storage.seal.PayloadKey;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What every bus must do. It allows for delivery after the publication has returned. */
public abstract class MessageBusContract {
  private final Sealer sealer = new Sealer(PayloadKey.generate());
  private final BlockingQueue<Sealed> received = new LinkedBlockingQueue<>();

  /** Returns the same bus throughout a test, with empty topics at first. */
  protected abstract MessageBus bus();

  protected Sealed message(String id) {
    return sealer.seal("shop", id, new byte[] {1, 2, 3});
  }

  @Test
  void eachTopicReachesOnlyItsOwnConsumer() throws Exception {
    BlockingQueue<Sealed> commands = new LinkedBlockingQueue<>();
    bus().subscribe(Topic.OUTCOMES, received::addAll);
    bus().subscribe(Topic.COMMANDS, commands::addAll);

    bus().publish(Topic.COMMANDS, List.of(message("command")));
    bus().publish(Topic.OUTCOMES, List.of(message("outcome")));

    assertThat(received.poll(1, MINUTES).id()).isEqualTo("outcome");
    assertThat(commands.poll(1, MINUTES).id()).isEqualTo("command");
  }

  @Test
  void theLargestRecordingArrivesUnchanged() throws Exception {
    byte[] largest = new byte[RecordingFormat.MAX_BYTES];
    new Random(1).nextBytes(largest);
    bus().subscribe(Topic.RECORDINGS, received::addAll);

    bus().publish(Topic.RECORDINGS, List.of(sealer.seal("shop", "big", largest)));

    assertThat(sealer.open(received.poll(1, MINUTES))).isEqualTo(largest);
  }

  @Test
  void aMessageWhoseConsumerFailedIsEitherRefusedOrDeliveredAgain() throws Exception {
    AtomicBoolean failed = new AtomicBoolean();
    bus()
        .subscribe(
            Topic.RECORDINGS,
            messages -> {
              if (!failed.getAndSet(true)) {
                throw new IllegalStateException("the store is down");
              }
              received.addAll(messages);
            });

    try {
      bus().publish(Topic.RECORDINGS, List.of(message("a")));
    } catch (RuntimeException refused) {
      bus().publish(Topic.RECORDINGS, List.of(message("a")));
    }

    assertThat(received.poll(1, MINUTES).id()).isEqualTo("a");
  }

  @Test
  void aNewConsumerTakesOverFromOneThatWasClosed() throws Exception {
    bus().subscribe(Topic.OUTCOMES, messages -> {}).close();
    bus().subscribe(Topic.OUTCOMES, received::addAll);

    bus().publish(Topic.OUTCOMES, List.of(message("a")));

    assertThat(received.poll(1, MINUTES).id()).isEqualTo("a");
  }
}
