package dev.repeater.agent.core.record;

import dev.repeater.agent.core.sample.Pick;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Region;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.link.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** Encodes and compresses finished sessions. All but {@link #offer} runs on the agent's thread. */
final class Packer {
  private static final int QUEUE_LENGTH = 4096;
  private static final int BATCH_BYTES = 512 << 10;
  private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Identity identity;
  private final Outbox outbox;
  private final Counts counts;
  private final Firsts firsts = new Firsts();
  private final Queue<RecordSession> finished = new MpscAtomicArrayQueue<>(QUEUE_LENGTH);

  /** Finished sessions that have not reached the outbox. */
  private final AtomicInteger unpacked = new AtomicInteger();

  private @Nullable Clearance applied;
  private @Nullable Batch batch;
  private List<Pick> picks = new ArrayList<>();
  private long batchStarted;
  private String region = "";

  Packer(Identity identity, Outbox outbox, Counts counts) {
    this.identity = identity;
    this.outbox = outbox;
    this.counts = counts;
  }

  void offer(RecordSession session) {
    unpacked.incrementAndGet();
    if (!finished.offer(session)) {
      discard(session, "memory");
    }
  }

  boolean isEmpty() {
    return unpacked.get() == 0;
  }

  void work(Clearance clearance, boolean last) {
    if (clearance != applied) {
      pack();
      outbox.release(clearance, parcel -> sift(parcel, clearance));
      applied = clearance;
    }
    // One pass is bounded, so that a busy application cannot keep deadlines from being checked.
    for (int i = 0; i < QUEUE_LENGTH; i++) {
      RecordSession session = finished.poll();
      if (session == null) {
        break;
      }
      add(session, clearance);
    }
    if (last || System.nanoTime() - batchStarted > BATCH_NANOS) {
      pack();
    }
  }

  /** Lets go of its buffers until they are next needed. */
  void rest() {
    pack();
    close();
  }

  void close() {
    if (batch != null) {
      batch.close();
      batch = null;
    }
  }

  private Batch batch() {
    batch = batch == null ? new Batch() : batch;
    return batch;
  }

  private void add(RecordSession session, Clearance clearance) {
    try {
      String objection = outbox.isFull() ? "backlog" : clearance.objection(session.pick);
      if (objection != null) {
        discard(session, objection);
        return;
      }
      if (picks.isEmpty()) {
        batchStarted = System.nanoTime();
        region = Region.current();
      }
      batch().add(session.toRecording(identity.hello(), identity.process(), region, firsts));
    } catch (OutOfMemoryError | RuntimeException e) {
      // One recording that cannot be encoded must not stop the agent.
      discard(session, e instanceof OutOfMemoryError ? "memory" : "plugin-error");
      return;
    }
    picks.add(session.pick);
    session.releaseMemory();
    if (batch().bytes() >= BATCH_BYTES) {
      pack();
    }
  }

  private void discard(RecordSession session, String reason) {
    unpacked.decrementAndGet();
    session.releaseMemory();
    session.pick.lost();
    counts.dropped(reason, 1);
  }

  private void pack() {
    if (picks.isEmpty()) {
      return;
    }
    List<Pick> packed = picks;
    picks = new ArrayList<>();
    try {
      outbox.add(new Parcel(batch().pack(), packed));
    } catch (OutOfMemoryError e) {
      // The batch may be left half packed, and must not get out of step with its picks.
      close();
      counts.dropped("memory", packed.size());
    } finally {
      unpacked.addAndGet(-packed.size());
    }
  }

  /** Returns a parcel without what may no longer be sent, or null if that leaves nothing. */
  private @Nullable Parcel sift(Parcel parcel, Clearance clearance) {
    if (parcel.picks.stream().allMatch(pick -> clearance.objection(pick) == null)) {
      return parcel;
    }
    List<byte[]> encoded = Batch.unpack(parcel.packed);
    List<Pick> kept = new ArrayList<>();
    List<String> objections = new ArrayList<>();
    try (Batch smaller = new Batch()) {
      for (int i = 0; i < encoded.size(); i++) {
        String objection = clearance.objection(parcel.picks.get(i));
        if (objection == null) {
          smaller.add(RecordingFormat.decode(encoded.get(i)));
          kept.add(parcel.picks.get(i));
        } else {
          objections.add(objection);
        }
      }
      Parcel sifted = kept.isEmpty() ? null : new Parcel(smaller.pack(), kept);
      objections.forEach(reason -> counts.dropped(reason, 1));
      return sifted;
    }
  }
}
