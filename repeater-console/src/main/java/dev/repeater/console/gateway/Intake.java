package dev.repeater.console.gateway;

import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.io.FormatException;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Batch;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Recordings;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;

/**
 * Seals and publishes agents' batches, and acknowledges them afterwards. A few lanes do the work,
 * which bounds what is unpacked at once. A link keeps to one lane, so its acknowledgements are in
 * order, and a lane publishes all that is waiting together, so a slow disk makes commits larger
 * instead of fewer recordings a second.
 */
@Component
final class Intake {
  private static final Logger log = LoggerFactory.getLogger(Intake.class);
  private static final int LANES = 2;
  private static final int PUBLISH_BYTES = 8 << 20;
  private static final int LEAST_COST = 1 << 10;
  private static final String JUMPING_CLOCK =
      "it is dated %s, and the app has used %d such far-off days today; check the agent's clock";

  private record Waiting(Link link, String app, Recordings batch) {
    int cost() {
      return Math.max(LEAST_COST, batch.packed().length);
    }
  }

  private record Lane(Queue<Waiting> queue, ExecutorService thread) {}

  private final Semaphore room = new Semaphore(Message.MAX_BYTES, true);
  private final List<Lane> lanes = Stream.generate(Intake::lane).limit(LANES).toList();
  private final MessageBus bus;
  private final Sealer sealer;
  private final StrayDays strayDays;

  Intake(MessageBus bus, Sealer sealer, Clock clock) {
    strayDays = new StrayDays(clock);
    this.bus = bus;
    this.sealer = sealer;
  }

  private static Lane lane() {
    CustomizableThreadFactory threads = new CustomizableThreadFactory("intake-");
    threads.setDaemon(true);
    return new Lane(new ConcurrentLinkedQueue<>(), Executors.newSingleThreadExecutor(threads));
  }

  /** Blocks while too much is waiting, which stops the link's reads and so slows the agent. */
  void accept(Link link, String app, Recordings batch) throws InterruptedException {
    Waiting waiting = new Waiting(link, app, batch);
    room.acquire(waiting.cost());
    Lane lane = lanes.get(Math.floorMod(link.id().hashCode(), LANES));
    lane.queue().add(waiting);
    try {
      lane.thread().execute(() -> drain(lane.queue()));
    } catch (RejectedExecutionException stopping) {
      // It stays unacknowledged, so the agent sends it to the next server.
      room.release(waiting.cost());
    }
  }

  /** Finishes what has been accepted. The threads are not interrupted, as that breaks a commit. */
  void stop() throws InterruptedException {
    lanes.forEach(lane -> lane.thread().shutdown());
    for (Lane lane : lanes) {
      lane.thread().awaitTermination(10, TimeUnit.SECONDS);
    }
  }

  private void drain(Queue<Waiting> queue) {
    List<Waiting> taken = new ArrayList<>();
    boolean stored = false;
    try {
      List<Sealed> sealed = new ArrayList<>();
      for (int bytes = 0; bytes < PUBLISH_BYTES && !queue.isEmpty(); ) {
        Waiting next = queue.remove();
        taken.add(next);
        bytes += seal(next, sealed);
      }
      if (!sealed.isEmpty()) {
        bus.publish(Topic.RECORDINGS, sealed);
      }
      stored = true;
    } catch (RuntimeException e) {
      log.error(
          "Recordings were not stored, and their agents will send them again: {}", e.toString());
    } finally {
      for (Waiting done : taken) {
        room.release(done.cost());
        if (stored) {
          done.link().wire().send(new Ack(done.batch().number()));
        } else {
          done.link().wire().close(CloseStatus.SERVER_ERROR);
        }
      }
    }
  }

  /**
   * Adds what is sound in a batch to {@code sealed}, and returns its size unpacked. The rest is
   * counted and acknowledged all the same, since sending it again would not mend it.
   */
  private int seal(Waiting waiting, List<Sealed> sealed) {
    int bytes = 0;
    for (byte[] encoded : unpack(waiting)) {
      bytes += encoded.length;
      try {
        Recording recording = RecordingFormat.decode(encoded);
        Instant time = RecordingIds.time(recording.id());
        if (!recording.app().equals(waiting.app())) {
          waiting.link().reject(waiting.app(), "it belongs to another app");
        } else if (!strayDays.admit(waiting.app(), time)) {
          waiting.link().reject(waiting.app(), JUMPING_CLOCK.formatted(time, StrayDays.MAX_DAYS));
        } else {
          sealed.add(sealer.seal(recording.app(), recording.id(), encoded));
        }
      } catch (FormatException e) {
        waiting.link().reject(waiting.app(), String.valueOf(e.getMessage()));
      }
    }
    return bytes;
  }

  private static List<byte[]> unpack(Waiting waiting) {
    try {
      return Batch.unpack(waiting.batch().packed());
    } catch (FormatException e) {
      waiting.link().reject(waiting.app(), String.valueOf(e.getMessage()));
      return List.of();
    }
  }
}
