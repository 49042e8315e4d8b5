package dev.repeater.storage;

import dev.repeater.storage.bus.MessageBus;
import dev.repeater.storage.metadata.Metadata;
import dev.repeater.storage.recording.RecordingStore;
import dev.repeater.storage.result.ResultStore;
import dev.repeater.storage.seal.Sealer;

/** One installation's adapters, opened and closed together. All of them are thread-safe. */
public interface Storage extends AutoCloseable {
  MessageBus bus();

  RecordingStore recordings();

  ResultStore results();

  Metadata metadata();

  Sealer sealer();

  @Override
  void close();
}
