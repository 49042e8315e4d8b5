package dev.repeater.record.ingest;

import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.io.FormatException;
import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.recording.StoredRecording;
import dev.repeater.storage.seal.Sealed;
import dev.repeater.storage.seal.Sealer;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Consumes the recordings topic until it is closed. */
public final class Ingest implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Ingest.class);

  private final Summarizer summarizer = new Summarizer();
  private final Sealer sealer;
  private final RecordingStore store;
  private final MessageBus.Subscription subscription;

  public Ingest(MessageBus bus, Sealer sealer, RecordingStore store) {
    this.sealer = sealer;
    this.store = store;
    subscription = bus.subscribe(Topic.RECORDINGS, this::store);
  }

  /**
   * A failure of the store is thrown, so that the messages come again. An unreadable message is
   * left out instead, as it would fail every time and hold up all that follow it.
   */
  private void store(List<Sealed> messages) {
    List<StoredRecording> readable = new ArrayList<>(messages.size());
    for (Sealed message : messages) {
      try {
        readable.add(new StoredRecording(summarizer.summarize(open(message)), message));
      } catch (RuntimeException e) {
        // The message of any other exception might quote what was recorded.
        String reason = e instanceof FormatException ? e.getMessage() : e.getClass().getName();
        log.warn("Left out the recording {} of {}: {}", message.id(), message.app(), reason);
      }
    }
    store.put(readable);
  }

  private Recording open(Sealed message) {
    Recording recording = RecordingFormat.decode(sealer.open(message));
    if (!recording.id().equals(message.id()) || !recording.app().equals(message.app())) {
      throw new FormatException("it holds another recording than its header names");
    }
    return recording;
  }

  @Override
  public void close() {
    subscription.close();
  }
}
