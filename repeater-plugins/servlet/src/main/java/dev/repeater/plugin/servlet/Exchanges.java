package dev.repeater.plugin.servlet;

import dev.repeater.agent.api.PerThread;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.servlet.ServletRequest;
import javax.servlet.ServletRequestWrapper;
import javax.servlet.ServletResponse;
import javax.servlet.ServletResponseWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Finds an open exchange by one of the container's objects, on any thread. A request attribute
 * would show to the application, and a thread's task may be another request's.
 */
final class Exchanges {
  private final Map<Object, Exchange> owners = new ConcurrentHashMap<>(256);
  private final PerThread<Strand> strands = PerThread.of(Strand::new);

  Strand strand() {
    return strands.get();
  }

  /** Returns the exchange that this very object belongs to; a wrapper belongs to none. */
  @Nullable Exchange owning(Object object) {
    return object instanceof ServletRequestWrapper || object instanceof ServletResponseWrapper
        ? null
        : owners.get(object);
  }

  /** Returns the exchange of a request, however it is wrapped. */
  @Nullable Exchange serving(ServletRequest request) {
    return owners.get(unwrap(request));
  }

  void add(Object object, Exchange exchange) {
    owners.put(object, exchange);
  }

  /** Leaves an object alone if the container has given it to a later request. */
  void remove(Object object, Exchange exchange) {
    owners.remove(object, exchange);
  }

  static ServletRequest unwrap(ServletRequest request) {
    ServletRequest inner = request;
    while (inner instanceof ServletRequestWrapper) {
      inner = ((ServletRequestWrapper) inner).getRequest();
    }
    return inner;
  }

  static ServletResponse unwrap(ServletResponse response) {
    ServletResponse inner = response;
    while (inner instanceof ServletResponseWrapper) {
      inner = ((ServletResponseWrapper) inner).getResponse();
    }
    return inner;
  }
}
