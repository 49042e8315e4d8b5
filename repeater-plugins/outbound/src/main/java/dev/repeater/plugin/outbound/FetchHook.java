package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import java.net.HttpURLConnection;
import java.net.URL;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Lets a class or a lazy singleton that is being initialised fetch what it needs over HTTP. Only
 * the client knows the request's method: at the socket it may be encrypted.
 */
final class FetchHook extends GuardHook {
  /** How many fetches the JDK's client has under way on threads of its own. */
  private static final AtomicInteger ELSEWHERE = new AtomicInteger();

  FetchHook(Agent agent) {
    super(agent);
  }

  /** That client's other requests are refused where they enter it, and so never get this far. */
  static boolean atWork() {
    return ELSEWHERE.get() > 0
        && Arrays.stream(new Throwable().getStackTrace())
            .anyMatch(
                frame ->
                    frame.getClassName().equals("jdk.internal.net.http.SocketTube")
                        || frame
                            .getClassName()
                            .equals("jdk.internal.net.http.PlainHttpConnection"));
  }

  @Override
  void check(Invocation call) throws ReflectiveOperationException {
    Peer peer = guard.guarding() && guard.initialising() ? source(call) : null;
    if (peer != null && peer.admitsInitialiser(guard)) {
      call.keep(guard.vouch(true));
      if (call.method().equals("sendAsync")) {
        ELSEWHERE.incrementAndGet();
      }
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The application's own future has the result.
  public void after(Invocation call) {
    guard.vouch(Boolean.TRUE.equals(call.kept()));
    if (call.method().equals("sendAsync")) {
      CompletableFuture<?> response = (CompletableFuture<?>) call.result();
      if (response == null) {
        ELSEWHERE.decrementAndGet();
      } else {
        response.whenComplete((value, thrown) -> ELSEWHERE.decrementAndGet());
      }
    }
  }

  /** Returns null for a request that may change something. */
  private @Nullable Peer source(Invocation call) throws ReflectiveOperationException {
    switch (call.method()) {
      case "sendAsync":
        Object sent = call.argumentCount() < ClientHook.FULL_SEND_ASYNC ? null : call.argument(0);
        return sent != null && reads(get(sent, "method")) ? ofRequest(sent) : null;
      case "intercept":
        Object request = get(call.argument(0), "request");
        return reads(get(request, "method")) ? ofHost(get(request, "url"), "host", "port") : null;
      case "execute":
        return ofApache(call.argument(0), call.argument(1));
      default:
        HttpURLConnection connection = (HttpURLConnection) call.target();
        URL url = connection.getURL();
        // With output, a GET turns into a POST.
        return reads(connection.getRequestMethod()) && !connection.getDoOutput()
            ? Peer.named(url.getHost(), url.getPort() < 0 ? url.getDefaultPort() : url.getPort())
            : null;
    }
  }

  /** Version 4 takes a route and a request, and version 5 a request and a scope with the route. */
  private @Nullable Peer ofApache(@Nullable Object first, @Nullable Object second)
      throws ReflectiveOperationException {
    if (get(first).getClass().getName().endsWith(".HttpRoute")) {
      return reads(get(second, "getMethod")) ? ofRoute(first) : null;
    }
    return reads(get(first, "getMethod"))
        ? ofRoute(field(get(second).getClass(), "route").get(second))
        : null;
  }

  private static boolean reads(Object method) {
    return method.equals("GET") || method.equals("HEAD");
  }
}
