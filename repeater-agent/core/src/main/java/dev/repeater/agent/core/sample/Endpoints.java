package dev.repeater.agent.core.sample;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** All endpoints of this JVM, by name. */
final class Endpoints {
  /** A client may make a method up, so all that are not listed count as the last. */
  private static final List<String> METHODS =
      Arrays.asList("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "OTHER");

  private final Map<String, Endpoint> byName = new ConcurrentHashMap<>();
  private final Map<String, Endpoint[]> others = new ConcurrentHashMap<>();
  private final Endpoint otherNames = new Endpoint("", "", "**");

  boolean isFull() {
    return byName.size() >= Sampler.MOST_ENDPOINTS;
  }

  /** Returns null if the endpoint is new and there is no room. */
  @Nullable Endpoint of(String method, String context, String template) {
    String name = Endpoint.name(method, template);
    Endpoint known = byName.get(name);
    return known != null || isFull() ? known : add(new Endpoint(method, context, template));
  }

  /** Returns the endpoint of a call that is not addressed by a path. */
  Endpoint named(String name) {
    Endpoint endpoint = of("", "", name);
    return endpoint != null ? endpoint : otherNames;
  }

  /** Returns the one endpoint of all calls that have none of their own: {@code GET /**}. */
  Endpoint other(Address address) {
    Endpoint[] byMethod = others.get(address.context);
    if (byMethod == null) {
      byMethod = new Endpoint[METHODS.size()];
      for (int i = 0; i < byMethod.length; i++) {
        byMethod[i] = add(new Endpoint(METHODS.get(i), address.context, address.context + "/**"));
      }
      others.put(address.context, byMethod);
    }
    int method = METHODS.indexOf(address.method);
    return byMethod[method < 0 ? byMethod.length - 1 : method];
  }

  static boolean isUsualMethod(String method) {
    return METHODS.contains(method);
  }

  private Endpoint add(Endpoint fresh) {
    Endpoint raced = byName.putIfAbsent(fresh.name, fresh);
    return raced != null ? raced : fresh;
  }
}
