package dev.repeater.agent.core.record;

import dev.repeater.agent.core.status.Counts;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Recordings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compressed batches, each kept until the console says that it is stored. */
final class Outbox {
  /** Batches sent and not yet acknowledged; a slow console gets no more than this. */
  static final int WINDOW = 8;

  private final long mostBytes;
  private final Counts counts;
  private final Deque<Held> waiting = new ArrayDeque<>();
  private final Map<Long, Held> sent = new LinkedHashMap<>();
  private @Nullable Consumer<Message> link;
  private long lastNumber;
  private volatile long bytes;

  Outbox(long mostBytes, Counts counts) {
    this.mostBytes = mostBytes;
    this.counts = counts;
  }

  /** While it is full, newer traffic is dropped: the older holds the first recordings. */
  boolean isFull() {
    return bytes >= mostBytes;
  }

  boolean isEmpty() {
    return bytes == 0;
  }

  synchronized void add(byte[] packed, int count) {
    waiting.add(new Held(new Recordings(++lastNumber, packed), count));
    resize(packed.length);
    send();
  }

  /** Starts over on a new link, or with none. What was sent and not acknowledged goes again. */
  synchronized void use(@Nullable Consumer<Message> next) {
    link = next;
    new ArrayDeque<>(sent.values()).descendingIterator().forEachRemaining(waiting::addFirst);
    sent.clear();
    send();
  }

  synchronized void acknowledge(long number) {
    Held held = sent.remove(number);
    if (held != null) {
      resize(-held.batch.packed().length);
      counts.sent(held.count);
      send();
    }
  }

  private synchronized void resize(int change) {
    bytes += change;
  }

  private void send() {
    while (link != null && sent.size() < WINDOW && !waiting.isEmpty()) {
      Held held = waiting.remove();
      sent.put(held.batch.number(), held);
      link.accept(held.batch);
    }
  }

  private static final class Held {
    final Recordings batch;
    final int count;

    Held(Recordings batch, int count) {
      this.batch = batch;
      this.count = count;
    }
  }
}
