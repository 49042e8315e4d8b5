package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * Guards Netty twice: where a caller hands work to an event loop, which tells whose it is, and at
 * the head of the pipeline, since a native transport never comes to the JDK's sockets.
 */
final class NettyHook extends GuardHook {
  NettyHook(Agent agent) {
    super(agent);
  }

  @Override
  void check(Invocation call) throws ReflectiveOperationException {
    List<String> types = call.parameterTypes();
    boolean connects = !call.method().equals("write");
    if (call.method().equals("doResolveAndConnect")) {
      announce(call.argument(0));
    } else if (types.size() < 3) {
      // The shorter forms lead to the full one.
      return;
    } else if (types.get(0).endsWith(".ChannelHandlerContext")) {
      Object message = call.argument(1);
      IOException refusal =
          connects ? refusal(Peer.at(message), true) : askToWrite(call.target(), message);
      if (refusal != null) {
        call.fails(refusal);
      }
    } else if (!(Boolean) get(call.target(), "executor", "inEventLoop")) {
      handOff(call, connects);
    }
  }

  private void handOff(Invocation call, boolean connects) throws ReflectiveOperationException {
    if (connects) {
      announce(call.argument(0));
      return;
    }
    Object message = call.argument(0);
    IOException refusal = askToWrite(call.target(), message);
    if (refusal != null && message instanceof CompletableFuture) {
      // Lettuce's command, which has stages waiting for it. They must not run inside a hook.
      ForkJoinPool.commonPool()
          .execute(() -> ((CompletableFuture<?>) message).completeExceptionally(refusal));
      call.returns(null);
    } else if (refusal != null) {
      // Given a failed promise, a client may write again and again until it times out.
      call.fails(new UncheckedIOException(refusal.getMessage(), refusal));
    }
  }

  /** Reports a connect with its caller. The head then fails it, as a closed port would. */
  private void announce(@Nullable Object remote) {
    refusal(Peer.at(remote), true);
  }

  private @Nullable IOException askToWrite(Object context, @Nullable Object message)
      throws ReflectiveOperationException {
    Object channel = get(context, "channel");
    // A stream leads up to its connection, and an accepted one to a listener, which has no peer.
    for (Object up = find(channel, "parent"); up != null; up = find(up, "parent")) {
      channel = up;
    }
    boolean datagrams = channel.getClass().getName().contains("Datagram");
    Object recipient = datagrams ? ifPresent(message, "recipient") : null;
    Object remote = recipient != null ? recipient : find(channel, "remoteAddress");
    IOException refusal = refusal(Peer.at(remote), false);
    if (refusal != null) {
      ifPresent(message, "release");
    }
    return refusal;
  }

  private @Nullable Object ifPresent(@Nullable Object message, String method)
      throws ReflectiveOperationException {
    try {
      return message == null ? null : find(message, method);
    } catch (NoSuchMethodException e) {
      return null;
    }
  }
}
