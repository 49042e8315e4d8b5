package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the guard where a call enters a client that does its I/O on threads of its own. At the
 * socket the traffic would be stopped too, but as nobody's, and the caller might wait in vain.
 */
final class ClientHook extends GuardHook {
  static final int FULL_SEND_ASYNC = 4;

  ClientHook(Agent agent) {
    super(agent);
  }

  @Override
  void check(Invocation call) throws ReflectiveOperationException {
    Peer peer = peer(call);
    if (peer == null) {
      return;
    }
    IOException refusal = peer.refusal(guard);
    if (call.method().equals("enqueue")) {
      // Its callback is the application's work, and hears of the refusal when the call connects.
      return;
    }
    if (refusal == null) {
      // What the client starts from here on is its own affair, and no task of the request.
      call.own();
    } else {
      refuse(call, refusal);
    }
  }

  private @Nullable Peer peer(Invocation call) throws ReflectiveOperationException {
    Object client = call.target();
    switch (call.method()) {
      case "sendAsync":
        return call.argumentCount() < FULL_SEND_ASYNC ? null : ofRequest(call.argument(0));
      case "enqueue":
        return ofHost(get(client, "request", "url"), "host", "port");
      case "intercept":
        return ofHost(get(call.argument(0), "request", "url"), "host", "port");
      case "requestConnection":
        return ofRoute(call.argument(0));
      case "lease":
      case "acquireEndpoint":
        return ofRoute(call.argument(1));
      case "newCall":
        String authority = (String) get(client, "authority");
        // That is what a channel to a server in this JVM calls itself.
        return authority.equals("localhost") ? null : Peer.parse(authority);
      case "doSend":
        return ofProducer(client);
      default:
        Object remote = call.argumentCount() > 2 ? call.argument(2) : null;
        return remote instanceof Supplier ? Peer.at(((Supplier<?>) remote).get()) : null;
    }
  }

  private @Nullable Peer ofProducer(Object producer) throws ReflectiveOperationException {
    Class<?> type = producer.getClass();
    while (!type.getName().endsWith(".producer.KafkaProducer")) {
      type = type.getSuperclass();
    }
    Object config = field(type, "producerConfig").get(producer);
    List<?> servers =
        (List<?>)
            config
                .getClass()
                .getMethod("getList", String.class)
                .invoke(config, "bootstrap.servers");
    return servers.isEmpty()
        ? null
        : Peer.parse(servers.get(0).toString().replaceFirst("^\\w+://", ""));
  }

  /** Fails in the way that the client's callers are ready for. */
  private void refuse(Invocation call, IOException refusal) {
    try {
      switch (call.method()) {
        case "sendAsync":
          CompletableFuture<?> failed = new CompletableFuture<>();
          failed.completeExceptionally(refusal);
          call.returns(failed);
          break;
        case "acquire":
          Class<?> mono = beside(call, "reactor.core.publisher.Mono");
          call.returns(mono.getMethod("error", Throwable.class).invoke(null, refusal));
          break;
        case "newCall":
          Class<?> status = beside(call, "io.grpc.Status");
          Object unavailable = status.getField("UNAVAILABLE").get(null);
          Object caused =
              status.getMethod("withCause", Throwable.class).invoke(unavailable, refusal);
          call.fails((Throwable) get(caused, "asRuntimeException"));
          break;
        case "doSend":
          call.fails(
              (Throwable)
                  beside(call, "org.apache.kafka.common.KafkaException")
                      .getConstructor(Throwable.class)
                      .newInstance(refusal));
          break;
        default:
          call.fails(refusal);
      }
    } catch (ReflectiveOperationException | IllegalArgumentException shaded) {
      call.fails(new IllegalStateException(refusal.getMessage(), refusal));
    }
  }

  private static Class<?> beside(Invocation call, String name) throws ClassNotFoundException {
    return Class.forName(name, false, call.target().getClass().getClassLoader());
  }
}
