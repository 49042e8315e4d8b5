package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.background.Members;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes each poll wait and find nothing. A consumer that never polls never joins its group. */
final class KafkaHook implements Hook {
  private static final String KAFKA = "org.apache.kafka.";

  /** A loop that polls with no time-out would otherwise take a whole core. */
  private static final Duration SHORTEST_WAIT = Duration.ofMillis(10);

  private static final Duration LONGEST_WAIT = Duration.ofMillis(Long.MAX_VALUE);

  private final Refusals refusals;
  private final Map<Object, Semaphore> wakeups = Collections.synchronizedMap(new WeakHashMap<>());

  KafkaHook(Agent agent) {
    refusals = new Refusals(agent);
  }

  @Override
  public boolean before(Invocation call) throws ReflectiveOperationException {
    switch (call.method()) {
      case "getBoolean":
        // Closing would commit the positions that the application has sought.
        if ("enable.auto.commit".equals(call.argument(0))) {
          call.returns(false);
        }
        break;
      case "wakeup":
        wakeups(call.target()).release();
        break;
      case "poll":
        poll(call);
        break;
      default:
        call.returns(null);
        refusals.count("Kafka commit");
    }
    return false;
  }

  private void poll(Invocation call) throws ReflectiveOperationException {
    Object consumer = call.target();
    Class<?> records = Members.typeNear(consumer, KAFKA + "clients.consumer.ConsumerRecords");
    call.returns(records.getMethod("empty").invoke(null));
    if (refusals.count("Kafka poll of " + Members.describe(consumer, "subscription"))) {
      call.fails(
          failure(consumer, "KafkaException", "Repeater: a replayed call takes no messages"));
      return;
    }
    Semaphore woken = wakeups(consumer);
    try {
      if (woken.tryAcquire(millis(call.argument(0)), TimeUnit.MILLISECONDS)) {
        woken.drainPermits();
        Class<?> wakeup = Members.typeNear(consumer, KAFKA + "common.errors.WakeupException");
        call.fails((Throwable) wakeup.getConstructor().newInstance());
      }
    } catch (InterruptedException e) {
      // Its constructor interrupts the thread again.
      call.fails(failure(consumer, "errors.InterruptException", "the poll was interrupted"));
    }
  }

  private Semaphore wakeups(Object consumer) {
    return wakeups.computeIfAbsent(consumer, any -> new Semaphore(0));
  }

  private static long millis(@Nullable Object timeout) {
    Duration wait =
        timeout instanceof Duration
            ? (Duration) timeout
            : Duration.ofMillis(timeout instanceof Long ? (Long) timeout : 0);
    return wait.compareTo(LONGEST_WAIT) > 0
        ? Long.MAX_VALUE
        : Math.max(wait.toMillis(), SHORTEST_WAIT.toMillis());
  }

  private static Throwable failure(Object consumer, String type, String message)
      throws ReflectiveOperationException {
    return (Throwable)
        Members.typeNear(consumer, KAFKA + "common." + type)
            .getConstructor(String.class)
            .newInstance(message);
  }
}
