package dev.repeater.agent.core.link;

import dev.repeater.agent.core.status.AgentThreads;
import dev.repeater.model.link.Message;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import io.netty.util.internal.logging.InternalLoggerFactory;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Opens WebSockets to the console with Netty, on one thread and with no pooled memory. */
final class Dialer {
  private static final int TIMEOUT_MILLIS = 10_000;
  private static final int LONGEST_ERROR_PAGE = 64 << 10;

  private final String host;
  private final int port;
  private final boolean tls;
  private final WebSocketClientProtocolConfig protocol;
  private final ByteBufAllocator allocator;
  private final EventLoopGroup loop;
  private volatile @Nullable Thread thread;

  Dialer(URI server, String token, Runnable starved) {
    InternalLoggerFactory.setDefaultFactory(new SilentLoggers());
    tls = server.getScheme().equalsIgnoreCase("https");
    host = server.getHost();
    port = server.getPort() >= 0 ? server.getPort() : tls ? 443 : 80;
    protocol =
        WebSocketClientProtocolConfig.newBuilder()
            .webSocketUri(
                (tls ? "wss://" : "ws://") + host + ":" + port + server.getRawPath() + Message.PATH)
            .customHeaders(
                new DefaultHttpHeaders().add(HttpHeaderNames.AUTHORIZATION, "Bearer " + token))
            .generateOriginHeader(false)
            .maxFramePayloadLength(Message.MAX_BYTES)
            .handshakeTimeoutMillis(TIMEOUT_MILLIS)
            .forceCloseTimeoutMillis(0)
            .build();
    allocator = new UnpooledByteBufAllocator(false, true);
    // A group of loops would tell its end on a global thread of Netty's, which is no daemon.
    ThreadFactory threads = work -> newThread(work, starved);
    loop = new SingleThreadIoEventLoop(null, threads, NioIoHandler.newFactory());
  }

  private Thread newThread(Runnable work, Runnable starved) {
    Thread created =
        AgentThreads.create(
            "repeater-link",
            () -> {
              try {
                work.run();
              } catch (OutOfMemoryError e) {
                starved.run();
              }
            });
    thread = created;
    return created;
  }

  /** Sends what is written already, closes the socket, and waits for the thread to end. */
  @SuppressWarnings("FutureReturnValueIgnored") // The thread's end says more than the future.
  void close() {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS);
    Thread running = thread;
    if (running != null) {
      AgentThreads.join(running, TIMEOUT_MILLIS);
    }
  }

  /** Dials after a pause. However that ends, the connection hears of it. */
  @SuppressWarnings("FutureReturnValueIgnored") // The listener reports the result.
  void dial(Connection connection, long pauseMillis) {
    Bootstrap bootstrap =
        new Bootstrap()
            .group(loop)
            // Its resolver would listen for the loop's end, on that same global thread.
            .disableResolver()
            .channel(NioSocketChannel.class)
            .option(ChannelOption.ALLOCATOR, allocator)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, TIMEOUT_MILLIS)
            .handler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) throws SSLException {
                    assemble(channel, connection);
                  }
                });
    loop.schedule(() -> connect(bootstrap, connection), pauseMillis, TimeUnit.MILLISECONDS);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The listener reports the result.
  private void connect(Bootstrap bootstrap, Connection connection) {
    try {
      bootstrap
          .connect(InetAddress.getByName(host), port)
          .addListener(
              dialled -> {
                if (!dialled.isSuccess()) {
                  connection.neverOpened(dialled.cause());
                }
              });
    } catch (UnknownHostException e) {
      connection.neverOpened(e);
    }
  }

  private void assemble(Channel channel, Connection connection) throws SSLException {
    if (tls) {
      channel
          .pipeline()
          .addLast(
              SslContextBuilder.forClient()
                  .sslProvider(SslProvider.JDK)
                  .endpointIdentificationAlgorithm("HTTPS")
                  .build()
                  .newHandler(allocator, host, port));
    }
    channel
        .pipeline()
        .addLast(
            new HttpClientCodec(),
            new HttpObjectAggregator(LONGEST_ERROR_PAGE),
            new WebSocketClientProtocolHandler(protocol),
            new WebSocketFrameAggregator(Message.MAX_BYTES),
            connection);
  }
}
