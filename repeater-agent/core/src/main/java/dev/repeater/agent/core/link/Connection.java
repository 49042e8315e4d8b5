package dev.repeater.agent.core.link;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.link.Message;
import dev.repeater.model.link.MessageFormat;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import io.netty.handler.ssl.NotSslRecordException;
import java.net.UnknownHostException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One try at the link, from dialling to closing. Only {@link #send} runs off Netty's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends in channelInactive.
final class Connection extends SimpleChannelInboundHandler<BinaryWebSocketFrame> {
  private static final long HEARTBEAT_SECONDS = 3;
  private static final long SILENCE_SECONDS = 30;
  private static final int PIECE_BYTES = 64 << 10;

  private final Link link;
  private volatile @Nullable Channel channel;
  private @Nullable Future<?> heartbeat;
  private @Nullable String reason;
  private boolean refused;
  private long lastHeard;

  Connection(Link link) {
    this.link = link;
  }

  void send(Supplier<Message> message) {
    Channel open = channel;
    if (open != null) {
      try {
        // Encoding is left to Netty's thread, since the caller may be the application's.
        open.eventLoop().execute(() -> write(open, message));
      } catch (RejectedExecutionException ignored) {
        // The agent is leaving the JVM.
      } catch (OutOfMemoryError e) {
        link.starved();
      }
    }
  }

  private void write(Channel open, Supplier<Message> message) {
    try {
      write(open, MessageFormat.encode(message.get()));
    } catch (OutOfMemoryError e) {
      link.starved();
    }
  }

  /**
   * Puts a ping after each piece of a long message. Heartbeats wait behind it, so on a slow line
   * the pongs are the only sign that the console is still there.
   */
  private static void write(Channel open, byte[] bytes) {
    for (int from = 0; from < bytes.length; from += PIECE_BYTES) {
      int length = Math.min(PIECE_BYTES, bytes.length - from);
      boolean last = from + length == bytes.length;
      ByteBuf piece = Unpooled.wrappedBuffer(bytes, from, length);
      open.write(
          from == 0
              ? new BinaryWebSocketFrame(last, 0, piece)
              : new ContinuationWebSocketFrame(last, 0, piece),
          open.voidPromise());
      if (!last) {
        open.write(new PingWebSocketFrame(Unpooled.EMPTY_BUFFER), open.voidPromise());
      }
    }
    open.flush();
  }

  void refused(String why) {
    refused = reason == null || refused;
    close(why);
  }

  void neverOpened(Throwable cause) {
    link.closed(cause instanceof UnknownHostException ? "no such host" : describe(cause), false);
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    channel = context.channel();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
      lastHeard = System.nanoTime();
      link.opened(this);
      heartbeat =
          context
              .executor()
              .scheduleWithFixedDelay(
                  this::beat, HEARTBEAT_SECONDS, HEARTBEAT_SECONDS, TimeUnit.SECONDS);
    } else if (event == ClientHandshakeStateEvent.HANDSHAKE_TIMEOUT) {
      close("it does not answer");
    }
  }

  private void beat() {
    link.pulse();
    if (System.nanoTime() - lastHeard > TimeUnit.SECONDS.toNanos(SILENCE_SECONDS)) {
      close("it has not answered for " + SILENCE_SECONDS + " seconds");
    } else {
      link.beat();
    }
  }

  /** Any bytes count: a pong, or a part of a long message. */
  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    lastHeard = System.nanoTime();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame) {
    try {
      link.received(MessageFormat.decode(ByteBufUtil.getBytes(frame.content())), this);
    } catch (FormatException e) {
      refused(describe(e));
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    HttpResponse response =
        cause instanceof WebSocketClientHandshakeException
            ? ((WebSocketClientHandshakeException) cause).response()
            : null;
    int status = response == null ? 0 : response.status().code();
    if (status == 401 || status == 403) {
      refused("its token is unknown or revoked; check REPEATER_TOKEN");
    } else if (status != 0) {
      close("it answers HTTP " + status + " and is no running Repeater console");
    } else {
      close(describe(cause));
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    if (heartbeat != null) {
      heartbeat.cancel(false);
    }
    link.closed(reason != null ? reason : "it closed the connection", refused);
  }

  private void close(String why) {
    reason = reason == null ? why : reason;
    Channel open = channel;
    if (open != null) {
      open.close();
    }
  }

  private static String describe(Throwable cause) {
    Throwable root = cause;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof NotSslRecordException) {
      return "it does not speak TLS; check whether its address starts with http://";
    }
    return root.getMessage() == null ? root.toString() : root.getMessage();
  }
}
