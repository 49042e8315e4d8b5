package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Guard;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hook that asks the guard. It reads libraries by reflection, since one class has to serve their
 * many versions and shaded copies.
 */
abstract class GuardHook implements Hook {
  final Agent agent;
  final Guard guard;

  GuardHook(Agent agent) {
    this.agent = agent;
    guard = agent.guard();
  }

  /** Fails the call unless the guard lets it pass. */
  abstract void check(Invocation call) throws IOException, ReflectiveOperationException;

  @Override
  public final boolean before(Invocation call) throws IOException, ReflectiveOperationException {
    check(call);
    return call.kept() != null;
  }

  /**
   * Asks about a connect or a write, and labels it as such. Which of the two a request begins with
   * depends on the state of a pool, and the judge must not take that for a change.
   */
  final @Nullable IOException refusal(@Nullable Peer peer, boolean connects) {
    if (peer == null) {
      return null;
    }
    Task task = agent.task();
    if (task == null) {
      return peer.refusal(guard);
    }
    String label = task.label(connects ? "new connection" : "open connection");
    try {
      return peer.refusal(guard);
    } finally {
      task.label(label);
    }
  }

  final @Nullable Peer ofRequest(@Nullable Object request) throws ReflectiveOperationException {
    URI uri = request == null ? null : (URI) find(request, "uri");
    if (uri == null || uri.getHost() == null) {
      return null;
    }
    int usual = "https".equalsIgnoreCase(uri.getScheme()) ? 443 : 80;
    return Peer.named(uri.getHost(), uri.getPort() < 0 ? usual : uri.getPort());
  }

  final Peer ofRoute(@Nullable Object route) throws ReflectiveOperationException {
    return ofHost(get(route, "getTargetHost"), "getHostName", "getPort");
  }

  final Peer ofHost(Object host, String name, String port) throws ReflectiveOperationException {
    return Peer.named((String) get(host, name), (Integer) get(host, port));
  }

  final @Nullable Object find(Object target, String getter) throws ReflectiveOperationException {
    Method method = target.getClass().getMethod(getter);
    agent.open(method);
    return method.invoke(target);
  }

  /** Follows getters that never return null. */
  final Object get(@Nullable Object target, String... getters) throws ReflectiveOperationException {
    Object value = Objects.requireNonNull(target);
    for (String getter : getters) {
      value = Objects.requireNonNull(find(value, getter));
    }
    return value;
  }

  final Field field(Class<?> type, String name) throws NoSuchFieldException {
    Field field = type.getDeclaredField(name);
    agent.open(field);
    return field;
  }
}
