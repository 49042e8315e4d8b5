package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Invocation;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketImpl;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.CompletionHandler;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Guards each connect and each write of the JDK's sockets and channels. */
final class SocketHook extends GuardHook {
  private final Listeners listeners = new Listeners();
  private final Connections connections;

  /** The way from a socket's stream to the socket, which the JDK keeps private. */
  private volatile @Nullable List<Field> toSocket;

  /** Since Java 13 a socket has a stream of its own around that of its implementation. */
  private final boolean ownStreams = hasOwnStreams();

  SocketHook(Agent agent) {
    super(agent);
    connections = new Connections(listeners, agent.replaying());
  }

  @Override
  void check(Invocation call) throws IOException, ReflectiveOperationException {
    Peer peer;
    try {
      peer = peer(call);
    } catch (ClosedChannelException failsAnyway) {
      return;
    }
    boolean connects = call.method().equals("connect") || call.method().equals("blockingConnect");
    if (peer == null || FetchHook.atWork() || (connects && peer.admitsInitialiser(guard))) {
      return;
    }
    IOException refusal = refusal(peer, connects);
    if (refusal == null) {
      return;
    }
    if (call.target() instanceof AsynchronousSocketChannel) {
      failLater(call, refusal);
    } else {
      call.fails(refusal);
    }
  }

  private @Nullable Peer peer(Invocation call) throws IOException, ReflectiveOperationException {
    Object target = call.target();
    switch (call.method()) {
      case "accept":
      case "implAccept":
      case "blockingAccept":
        accepting(target);
        return null;
      case "connect":
      case "blockingConnect":
        return connections.dialled(target, call.argument(0));
      case "send":
        return target instanceof DatagramSocket
            ? recipient((DatagramSocket) target, (DatagramPacket) call.argument(0))
            : Peer.at(call.argument(1));
      case "transferTo":
        return writtenTo(call.argument(2));
      case "socketWrite":
        return ownStreams ? null : writtenTo(socketOf(target));
      default:
        return writtenTo(target instanceof OutputStream ? socketOf(target) : target);
    }
  }

  private @Nullable Peer writtenTo(@Nullable Object sink) throws IOException {
    if (sink instanceof DatagramChannel) {
      return Peer.at(((DatagramChannel) sink).getRemoteAddress());
    }
    return sink instanceof Socket
            || sink instanceof SocketChannel
            || sink instanceof AsynchronousSocketChannel
        ? connections.peerOf(sink)
        : null;
  }

  private static @Nullable Peer recipient(DatagramSocket socket, @Nullable DatagramPacket packet) {
    return packet == null || packet.getAddress() == null
        ? Peer.at(socket.getRemoteSocketAddress())
        : Peer.at(packet.getAddress(), packet.getPort());
  }

  private void accepting(Object listener) throws IOException {
    SocketAddress local =
        listener instanceof ServerSocket
            ? ((ServerSocket) listener).getLocalSocketAddress()
            : ((NetworkChannel) listener).getLocalAddress();
    if (local instanceof InetSocketAddress) {
      listeners.accepting(((InetSocketAddress) local).getPort());
    }
  }

  private @Nullable Object socketOf(Object stream) throws ReflectiveOperationException {
    List<Field> way = toSocket;
    if (way == null) {
      way = new ArrayList<>();
      way.add(field(stream.getClass(), ownStreams ? "parent" : "impl"));
      if (!ownStreams) {
        way.add(field(SocketImpl.class, "socket"));
      }
      toSocket = way;
    }
    Object found = stream;
    for (Field field : way) {
      found = field.get(found);
    }
    return found;
  }

  private static boolean hasOwnStreams() {
    try {
      Class.forName("java.net.Socket$SocketOutputStream", false, null);
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  @SuppressWarnings("unchecked") // The attachment is the one that came with the handler.
  private static void failLater(Invocation call, IOException refusal) {
    int last = call.argumentCount() - 1;
    Object handler = call.argument(last);
    if (handler instanceof CompletionHandler) {
      Object attachment = call.argument(last - 1);
      // Run from inside a hook, the application's handler would be out of every hook's sight.
      ForkJoinPool.commonPool()
          .execute(() -> ((CompletionHandler<?, Object>) handler).failed(refusal, attachment));
      call.returns(null);
    } else {
      CompletableFuture<?> failed = new CompletableFuture<>();
      failed.completeExceptionally(refusal);
      call.returns(failed);
    }
  }
}
