package dev.repeater.storage.bus;

import dev.repeater.storage.StorageException;
import dev.repeater.storage.seal.Sealed;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Calls the consumer on the publisher's thread, so a publication ends with the commit. */
public final class DirectBus implements MessageBus {
  private final Map<Topic, Consumer<List<Sealed>>> consumers = new ConcurrentHashMap<>();

  @Override
  public void publish(Topic topic, List<Sealed> messages) {
    Consumer<List<Sealed>> consumer = consumers.get(topic);
    if (consumer == null) {
      throw new StorageException("nothing consumes the topic " + topic);
    }
    if (!messages.isEmpty()) {
      consumer.accept(messages);
    }
  }

  @Override
  public Subscription subscribe(Topic topic, Consumer<List<Sealed>> consumer) {
    if (consumers.putIfAbsent(topic, consumer) != null) {
      throw new IllegalStateException("the topic " + topic + " already has a consumer");
    }
    return () -> consumers.remove(topic, consumer);
  }
}
