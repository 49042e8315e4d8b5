package dev.repeater.harness;

import static org.awaitility.Awaitility.await;

import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.link.Ack;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.Batch;
import dev.repeater.model.link.Heartbeat;
import dev.repeater.model.link.Hello;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Recordings;
import dev.repeater.model.link.Replay;
import dev.repeater.model.link.Settings;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Speaks the console's side of the link to one agent, so that a test sees recordings and outcomes
 * exactly as the agent sent them, unmasked and unjudged.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write shows as a missing answer.
public final class TestConsole implements AutoCloseable {
  private final EventLoopGroup loop =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("test-console", true), NioIoHandler.newFactory());
  private final Channel listener;
  private final Map<String, Recording> recordings = new ConcurrentSkipListMap<>();
  private final Map<String, CompletableFuture<Outcome>> attempts = new ConcurrentHashMap<>();
  private volatile @Nullable Channel agent;
  private volatile @Nullable Hello hello;
  private volatile @Nullable Heartbeat heartbeat;

  private volatile Settings settings = Settings.DEFAULTS;

  public TestConsole() {
    listener =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childHandler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    channel
                        .pipeline()
                        .addLast(
                            new HttpServerCodec(),
                            new HttpObjectAggregator(8192),
                            new WebSocketServerProtocolHandler(
                                Message.PATH, null, false, Message.MAX_BYTES),
                            new WebSocketFrameAggregator(Message.MAX_BYTES),
                            new Receiver());
                  }
                })
            .bind(InetAddress.getLoopbackAddress(), 0)
            .syncUninterruptibly()
            .channel();
  }

  public String address() {
    return "http://127.0.0.1:" + ((InetSocketAddress) listener.localAddress()).getPort();
  }

  /**
   * Gives a JVM the real agent, linked to this console, with options such as {@code sample=all}.
   */
  public Jvm.Builder attach(Jvm.Builder jvm, String options) {
    return jvm.agent("app=test,build=test," + options).server(address(), "test-token");
  }

  /** Returns all that has arrived, in recorded order. */
  public List<Recording> recordings() {
    return List.copyOf(recordings.values());
  }

  public Recording awaitRecording(Predicate<Recording> wanted) {
    return poll("a recording", () -> recordings.values().stream().filter(wanted).findFirst());
  }

  public Hello awaitHello() {
    return poll("a hello", () -> Optional.ofNullable(hello));
  }

  /** Waits for a status, which the agent sends every three seconds. */
  public Heartbeat awaitHeartbeat(Predicate<Heartbeat> wanted) {
    return poll("a heartbeat", () -> Optional.ofNullable(heartbeat).filter(wanted));
  }

  /** Replays once, with the closest answer for other arguments, when the agent is ready. */
  public Outcome replay(Recording recording) {
    return replay(new Attempt(UUID.randomUUID().toString(), recording, List.of(), false, 60_000));
  }

  public Outcome replay(Attempt attempt) {
    awaitHeartbeat(Heartbeat::ready);
    CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    attempts.put(attempt.id(), outcome);
    send(new Replay(List.of(attempt)));
    return outcome.orTimeout(Jvm.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  /** Sets what an agent is welcomed with, and waits until a connected one has put it in force. */
  public void configure(Settings.Builder next) {
    Settings revised = next.revision(settings.revision() + 1).build();
    settings = revised;
    if (agent != null) {
      send(revised);
      awaitHeartbeat(status -> status.revision() == revised.revision());
    }
  }

  /** Stops reading and accepting, as a frozen server does, or goes on. */
  public void stall(boolean stalled) {
    listener.config().setAutoRead(!stalled);
    Objects.requireNonNull(agent, "no agent has connected").config().setAutoRead(!stalled);
  }

  public void send(Message message) {
    Objects.requireNonNull(agent, "no agent has connected")
        .writeAndFlush(
            new BinaryWebSocketFrame(Unpooled.wrappedBuffer(MessageFormat.encode(message))));
  }

  private static <T> T poll(String what, Callable<Optional<T>> look) {
    return await(what)
        .atMost(Jvm.PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(10))
        .until(look, Optional::isPresent)
        .orElseThrow();
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
  }

  private final class Receiver extends SimpleChannelInboundHandler<BinaryWebSocketFrame> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame) {
      Message message = MessageFormat.decode(ByteBufUtil.getBytes(frame.content()));
      if (message instanceof Hello greeting) {
        agent = context.channel();
        heartbeat = null;
        hello = greeting;
        send(settings);
      } else if (message instanceof Heartbeat status) {
        heartbeat = status;
        send(new Ack(0));
      } else if (message instanceof Recordings batch) {
        for (byte[] encoded : Batch.unpack(batch.packed())) {
          Recording recording = RecordingFormat.decode(encoded);
          recordings.put(recording.id(), recording);
        }
        send(new Ack(batch.number()));
      } else if (message instanceof Outcomes ended) {
        for (Outcome outcome : ended.outcomes()) {
          Objects.requireNonNull(attempts.remove(outcome.attemptId())).complete(outcome);
        }
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      attempts.values().forEach(attempt -> attempt.completeExceptionally(cause));
      context.close();
    }
  }
}
