package dev.repeater.plugin.background.consumer;

import dev.repeater.plugin.background.Members;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** A JMS consumer on a destination that stays empty. */
final class IdleConsumer implements InvocationHandler {
  /** How often a waiting consumer looks whether its session has been closed. */
  private static final long LOOK_MILLIS = 200;

  private final Refusals refusals;
  private final String api;
  private final Object session;
  private final Object destination;
  private final boolean simplified;
  private volatile boolean closed;
  private volatile @Nullable Object listener;

  /** Takes the API's package with its last dot, and a Session or a JMSContext. */
  IdleConsumer(Refusals refusals, String api, Object session, Object destination)
      throws ClassNotFoundException {
    this.refusals = refusals;
    this.api = api;
    this.session = session;
    this.destination = destination;
    simplified = !type("Session").isInstance(session);
  }

  Object proxy() throws ClassNotFoundException {
    Class<?>[] types =
        simplified
            ? new Class<?>[] {type("JMSConsumer")}
            : new Class<?>[] {type("QueueReceiver"), type("TopicSubscriber")};
    return Proxy.newProxyInstance(types[0].getClassLoader(), types, this);
  }

  /** Returns the API's exception whose name starts so, checked or not as this consumer's are. */
  Exception failure(String name, String message) throws ReflectiveOperationException {
    return (Exception)
        type(name + (simplified ? "RuntimeException" : "Exception"))
            .getConstructor(String.class)
            .newInstance("Repeater: " + message);
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
    switch (method.getName()) {
      case "receive":
      case "receiveBody":
        Object last = method.getParameterCount() == 0 ? null : arguments[arguments.length - 1];
        long millis = last instanceof Long ? (Long) last : 0;
        receive(millis == 0 ? Long.MAX_VALUE : millis);
        return null;
      case "receiveNoWait":
      case "receiveBodyNoWait":
        receive(0);
        return null;
      case "setMessageListener":
        listener = arguments[0];
        return null;
      case "getMessageListener":
        return listener;
      case "close":
        closed = true;
        return null;
      case "getQueue":
      case "getTopic":
        return destination;
      case "getNoLocal":
        return false;
      case "equals":
        return proxy == arguments[0];
      case "hashCode":
        return hashCode();
      case "toString":
        return toString();
      default:
        return null;
    }
  }

  private void receive(long millis) throws Exception {
    if (isClosed()) {
      throw failure("IllegalState", "the consumer is closed");
    }
    if (refusals.count(toString())) {
      throw failure("JMS", "a replayed call takes no messages");
    }
    try {
      for (long left = millis; left > 0 && !isClosed(); left -= LOOK_MILLIS) {
        Thread.sleep(Math.min(left, LOOK_MILLIS));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure("JMS", "the consumer was interrupted");
    }
  }

  private boolean isClosed() throws ReflectiveOperationException {
    try {
      type(simplified ? "JMSContext" : "Session").getMethod("getTransacted").invoke(session);
      return closed;
    } catch (InvocationTargetException sessionIsClosed) {
      return true;
    }
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return Members.typeNear(session, api + name);
  }

  @Override
  public String toString() {
    return "JMS " + destination;
  }
}
