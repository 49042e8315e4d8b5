package dev.repeater.plugin.background.consumer;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.plugin.background.Members;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Subscribes a consumer in the client alone, and finds every queue empty. */
final class RabbitHook implements Hook {
  static final String CHANNEL = "com.rabbitmq.client.impl.ChannelN";
  static final String CONSUMER = "com.rabbitmq.client.Consumer";

  /** It holds only the answers to what this channel has sent. */
  private static final String REPLIES = "amq.rabbitmq.reply-to";

  private final Refusals refusals;
  private final Map<Object, Set<String>> tags = Collections.synchronizedMap(new WeakHashMap<>());

  RabbitHook(Agent agent) {
    refusals = new Refusals(agent);
  }

  @Override
  public boolean before(Invocation call) throws ReflectiveOperationException {
    if (call.method().equals("basicCancel")) {
      cancel(call);
    } else if (call.method().equals("basicGet")) {
      call.returns(null);
      if (refusals.count(source(call))) {
        call.fails(new IOException("Repeater: a replayed call takes no messages"));
      }
    } else if (!REPLIES.equals(call.argument(0))) {
      consume(call);
    }
    return false;
  }

  private static String source(Invocation call) {
    return "RabbitMQ queue " + call.argument(0);
  }

  private void consume(Invocation call) throws ReflectiveOperationException {
    Object channel = call.target();
    String given = (String) call.argument(2);
    String tag = given == null || given.isEmpty() ? "repeater-" + UUID.randomUUID() : given;
    call.returns(tag);
    refusals.count(source(call));
    tags(channel).add(tag);
    // Known to the channel, it is told when that closes.
    consumers(channel).put(tag, call.argument(6));
    tell(channel, "handleConsumeOk", call.argument(6), tag);
  }

  private void cancel(Invocation call) throws ReflectiveOperationException {
    Object channel = call.target();
    String tag = (String) call.argument(0);
    if (tag != null && tags(channel).remove(tag)) {
      call.returns(null);
      tell(channel, "handleCancelOk", consumers(channel).remove(tag), tag);
    }
  }

  private Set<String> tags(Object channel) {
    return tags.computeIfAbsent(channel, any -> ConcurrentHashMap.newKeySet());
  }

  /** Goes by the client's own threads, since application code must not run inside a hook. */
  private static void tell(Object channel, String event, @Nullable Object consumer, String tag)
      throws ReflectiveOperationException {
    Object dispatcher = field(channel, "dispatcher");
    Method method =
        dispatcher.getClass().getMethod(event, Members.typeNear(channel, CONSUMER), String.class);
    method.setAccessible(true);
    method.invoke(dispatcher, consumer, tag);
  }

  @SuppressWarnings("unchecked") // The field is a map from tags to consumers.
  private static Map<String, @Nullable Object> consumers(Object channel)
      throws ReflectiveOperationException {
    return (Map<String, @Nullable Object>) field(channel, "_consumers");
  }

  private static Object field(Object channel, String name) throws ReflectiveOperationException {
    Field field = Members.typeNear(channel, CHANNEL).getDeclaredField(name);
    field.setAccessible(true);
    return field.get(channel);
  }
}
