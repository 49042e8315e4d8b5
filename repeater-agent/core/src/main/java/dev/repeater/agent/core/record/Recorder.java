package dev.repeater.agent.core.record;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.link.Link;
import dev.repeater.agent.core.link.Peer;
import dev.repeater.agent.core.session.CallSites;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Region;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Batch;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.Sampling;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * The agent in record mode. An application's thread only puts its finished session in a queue, and
 * wakes nobody; the agent's thread comes by on a timer to encode, compress and send.
 */
public final class Recorder implements Peer {
  private static final int QUEUE_LENGTH = 4096;
  private static final int BATCH_BYTES = 512 << 10;
  private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Sampler sampler;
  private final Identity identity;
  private final Sessions sessions;
  private final Counts counts;
  private final Memory memory = new Memory(shareOfHeap(8, 64));
  private final Outbox outbox;
  private final CallSites sites = new CallSites();
  private final Firsts firsts = new Firsts();
  private final Queue<RecordSession> finished = new MpscAtomicArrayQueue<>(QUEUE_LENGTH);
  private final AtomicLong lastStart = new AtomicLong();

  /** Finished sessions that have not reached the outbox. */
  private final AtomicInteger unpacked = new AtomicInteger();

  private volatile boolean stopped;
  private @Nullable Batch batch;
  private long batchStarted;
  private String region = "";

  public Recorder(Sampling sampling, Identity identity, Sessions sessions, Counts counts) {
    sampler = new Sampler(sampling, System.nanoTime());
    outbox = new Outbox(shareOfHeap(16, 32), counts);
    this.identity = identity;
    this.sessions = sessions;
    this.counts = counts;
  }

  private static long shareOfHeap(int divisor, long mostMebibytes) {
    return Math.min(Runtime.getRuntime().maxMemory() / divisor, mostMebibytes << 20);
  }

  public @Nullable Task sample(String kind, String codec, String endpoint) {
    counts.seen();
    long weight = stopped ? 0 : sampler.weight(endpoint, System.nanoTime());
    if (weight == 0) {
      return null;
    }
    counts.sampled();
    if (outbox.isFull()) {
      counts.dropped("backlog", 1);
      return null;
    }
    return new RecordSession(this, sessions, kind, codec, endpoint, weight).open();
  }

  /** Samples nothing from now on. */
  public void stop() {
    stopped = true;
  }

  Memory memory() {
    return memory;
  }

  CallSites sites() {
    return sites;
  }

  /**
   * Returns the time in microseconds, never the same twice, so that ids keep the order of arrival.
   */
  long nextStart() {
    return lastStart.accumulateAndGet(
        System.currentTimeMillis() * 1000, (last, now) -> Math.max(last + 1, now));
  }

  void finished(RecordSession session) {
    String reason = session.dropped();
    unpacked.incrementAndGet();
    if (reason != null || !finished.offer(session)) {
      discard(session, reason != null ? reason : "memory");
    }
  }

  private void discard(RecordSession session, String reason) {
    unpacked.decrementAndGet();
    session.releaseMemory();
    counts.dropped(reason, 1);
  }

  @Override
  public void tick(Link link, boolean last) {
    // One pass is bounded, so that a busy application cannot keep deadlines from being checked.
    for (int i = 0; i < QUEUE_LENGTH; i++) {
      RecordSession session = finished.poll();
      if (session == null) {
        break;
      }
      add(session);
    }
    if (batch != null
        && batch.count() > 0
        && (last || System.nanoTime() - batchStarted > BATCH_NANOS)) {
      pack(batch);
    }
  }

  private void add(RecordSession session) {
    if (outbox.isFull()) {
      discard(session, "backlog");
      return;
    }
    session.releaseMemory();
    try {
      batch = batch == null ? new Batch() : batch;
      if (batch.count() == 0) {
        batchStarted = System.nanoTime();
        region = Region.current();
      }
      batch.add(session.toRecording(identity.hello(), identity.process(), region, firsts));
    } catch (OutOfMemoryError | RuntimeException e) {
      // One recording that cannot be encoded must not stop the agent.
      discard(session, e instanceof OutOfMemoryError ? "memory" : "plugin-error");
      return;
    }
    if (batch.bytes() >= BATCH_BYTES) {
      pack(batch);
    }
  }

  private void pack(Batch full) {
    int count = full.count();
    outbox.add(full.pack(), count);
    unpacked.addAndGet(-count);
  }

  @Override
  public void close() {
    if (batch != null) {
      batch.close();
    }
  }

  @Override
  public boolean idle() {
    return sessions.isEmpty() && unpacked.get() == 0 && outbox.isEmpty();
  }

  @Override
  public void report(Heartbeat.Builder status) {}

  @Override
  public void configure(Settings settings) {}

  @Override
  public void connected(Link link) {
    outbox.use(link::send);
  }

  @Override
  public void disconnected() {
    outbox.use(null);
  }

  @Override
  public void received(Message message, Link link) {
    if (message instanceof Ack) {
      outbox.acknowledge(((Ack) message).batch());
    }
  }
}
