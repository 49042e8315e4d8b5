package dev.repeater.agent.core.record;

import dev.repeater.agent.core.status.Counts;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.Recordings;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compressed batches, each kept until the console says that it is stored. */
final class Outbox {
  /** Batches sent and not yet acknowledged; a slow console gets no more than this. */
  static final int WINDOW = 8;

  private final long mostBytes;
  private final Counts counts;
  private final NavigableMap<Long, Parcel> waiting = new TreeMap<>();
  private final Map<Long, Parcel> sent = new HashMap<>();
  private @Nullable Consumer<Message> link;
  private @Nullable Clearance awaited;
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

  synchronized void add(Parcel parcel) {
    waiting.put(++lastNumber, parcel);
    resize(parcel.bytes);
    send();
  }

  /** Starts over on a new link, or with none. What was sent and not acknowledged goes again. */
  synchronized void use(@Nullable Consumer<Message> next) {
    link = next;
    waiting.putAll(sent);
    sent.clear();
    send();
  }

  /** Sends nothing until {@link #release} has been given this clearance. */
  synchronized void holdFor(Clearance clearance) {
    awaited = clearance;
  }

  /** Replaces each batch that waits with what the sieve leaves of it. */
  synchronized void release(Clearance clearance, Function<Parcel, @Nullable Parcel> sieve) {
    for (Map.Entry<Long, Parcel> before : new TreeMap<>(waiting).entrySet()) {
      Parcel after = sieve.apply(before.getValue());
      if (after == null) {
        waiting.remove(before.getKey());
      } else {
        waiting.put(before.getKey(), after);
      }
      resize((after == null ? 0 : after.bytes) - before.getValue().bytes);
    }
    awaited = awaited == clearance ? null : awaited;
    send();
  }

  /** Gives up the batches that the console is not taking. */
  synchronized void dropWaiting(String reason) {
    for (Parcel parcel : waiting.values()) {
      resize(-parcel.bytes);
      counts.dropped(reason, parcel.picks.size());
    }
    waiting.clear();
  }

  synchronized void acknowledge(long number) {
    Parcel parcel = sent.remove(number);
    if (parcel != null) {
      resize(-parcel.bytes);
      counts.sent(parcel.picks.size());
      send();
    }
  }

  private synchronized void resize(long change) {
    bytes += change;
  }

  private void send() {
    while (link != null && awaited == null && sent.size() < WINDOW && !waiting.isEmpty()) {
      Map.Entry<Long, Parcel> next = waiting.pollFirstEntry();
      sent.put(next.getKey(), next.getValue());
      link.accept(new Recordings(next.getKey(), next.getValue().packed));
    }
  }
}
