package org.example.clients;

import io.grpc.netty.shaded.io.netty.bootstrap.Bootstrap;
import io.grpc.netty.shaded.io.netty.buffer.Unpooled;
import io.grpc.netty.shaded.io.netty.channel.Channel;
import io.grpc.netty.shaded.io.netty.channel.ChannelInboundHandlerAdapter;
import io.grpc.netty.shaded.io.netty.channel.epoll.EpollEventLoopGroup;
import io.grpc.netty.shaded.io.netty.channel.epoll.EpollSocketChannel;
import org.example.clients.Clients.Client;

/** A renamed copy of Netty on its native transport, which never comes to the JDK's sockets. */
final class ShadedEpoll {
  private ShadedEpoll() {}

  // Every version of Netty has this kind of group, and sync() throws a future's failure.
  @SuppressWarnings({"deprecation", "FutureReturnValueIgnored"})
  static Client open(String host, int port) throws InterruptedException {
    Bootstrap bootstrap = new Bootstrap().channel(EpollSocketChannel.class);
    bootstrap.group(new EpollEventLoopGroup(1)).handler(new ChannelInboundHandlerAdapter());
    Channel channel = bootstrap.connect(host, port).sync().channel();
    return () -> channel.writeAndFlush(Unpooled.wrappedBuffer(Clients.HELLO)).sync();
  }
}
