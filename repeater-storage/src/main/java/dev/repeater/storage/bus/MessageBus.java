package dev.repeater.storage.bus;

import dev.repeater.storage.seal.Sealed;
import java.util.List;
import java.util.function.Consumer;

/** Delivers each message at least once, so a consumer must be idempotent. */
public interface MessageBus {
  /**
   * Returns once the messages cannot be lost any more. If it throws, some of them may still be
   * delivered, and the caller sends all of them again.
   */
  void publish(Topic topic, List<Sealed> messages);

  /**
   * Sets this process's one consumer of a topic. It may be called from several threads at once. By
   * returning it commits the messages, and by throwing it has them delivered again.
   */
  Subscription subscribe(Topic topic, Consumer<List<Sealed>> consumer);

  /** Ends deliveries when it is closed. */
  interface Subscription extends AutoCloseable {
    @Override
    void close();
  }
}
