package org.example.clients;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.stub.ClientCalls;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.resource.ClientResources;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.resolver.AddressResolverGroup;
import io.netty.resolver.DefaultAddressResolverGroup;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import java.util.logging.SocketHandler;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.hc.client5.http.async.methods.SimpleRequestBuilder;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.impl.async.HttpAsyncClients;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import redis.clients.jedis.Jedis;

/** Real clients, each set up once and then used again and again. */
final class Clients {
  static final MethodDescriptor<InputStream, InputStream> ECHO =
      MethodDescriptor.newBuilder(new Bytes(), new Bytes())
          .setType(MethodDescriptor.MethodType.UNARY)
          .setFullMethodName("test/Echo")
          .build();

  static final byte[] HELLO = "hello\n".getBytes(US_ASCII);

  /** Netty's own resolver would ask a name server, and not the test's hosts file. */
  private static final AddressResolverGroup<?> JDK_RESOLVER = DefaultAddressResolverGroup.INSTANCE;

  interface Client {
    void send() throws Exception;
  }

  private Clients() {}

  @SuppressWarnings("deprecation") // Jedis's plain connection is still what most code uses.
  static Client open(String name, String host, int port) throws Exception {
    String url = "http://" + host + ":" + port + "/";
    return switch (name) {
      case "socket" -> {
        OutputStream out = new Socket(host, port).getOutputStream();
        yield () -> out.write(HELLO);
      }
      case "jdk" -> {
        HttpClient client = HttpClient.newHttpClient();
        HttpRequest request = HttpRequest.newBuilder(URI.create(url)).build();
        yield () -> client.send(request, BodyHandlers.ofString());
      }
      case "url", "url-post" ->
          () -> {
            var connection = (HttpURLConnection) URI.create(url).toURL().openConnection();
            connection.setRequestMethod(name.equals("url-post") ? "POST" : "GET");
            connection.setReadTimeout(name.equals("url-post") ? 200 : 0);
            connection.getInputStream().close();
          };
      case "jdk-post" -> {
        HttpRequest post =
            HttpRequest.newBuilder(URI.create(url))
                .POST(BodyPublishers.noBody())
                .timeout(Duration.ofMillis(200))
                .build();
        yield () -> HttpClient.newHttpClient().send(post, BodyHandlers.ofString());
      }
      case "apache4" -> {
        var client = org.apache.http.impl.client.HttpClients.createDefault();
        yield () -> client.execute(new org.apache.http.client.methods.HttpGet(url)).close();
      }
      case "okhttp" -> {
        OkHttpClient client = new OkHttpClient();
        yield () -> {
          try (Response response = client.newCall(request(url)).execute()) {
            response.body().string();
          }
        };
      }
      case "okhttp-async" -> enqueuing(new OkHttpClient(), url);
      case "okhttp-h2" ->
          enqueuing(
              new OkHttpClient.Builder().protocols(List.of(Protocol.H2_PRIOR_KNOWLEDGE)).build(),
              url);
      case "apache" -> {
        var client = HttpClients.createDefault();
        yield () -> client.execute(new HttpGet(url), new BasicHttpClientResponseHandler());
      }
      case "apache-async" -> {
        var client = HttpAsyncClients.createDefault();
        client.start();
        yield () -> client.execute(SimpleRequestBuilder.get(url).build(), null).get();
      }
      case "apache4-async" -> {
        var client = org.apache.http.impl.nio.client.HttpAsyncClients.createDefault();
        client.start();
        yield () -> client.execute(new org.apache.http.client.methods.HttpGet(url), null).get();
      }
      case "netty-nio" -> netty(NioIoHandler.newFactory(), NioSocketChannel.class, host, port);
      case "netty-epoll" ->
          netty(EpollIoHandler.newFactory(), EpollSocketChannel.class, host, port);
      case "netty-shaded" -> ShadedEpoll.open(host, port);
      case "log" -> {
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(new SocketHandler(host, port));
        yield () -> logger.info("shipped");
      }
      case "reactor" -> {
        var client = reactor.netty.http.client.HttpClient.create().resolver(JDK_RESOLVER);
        yield () -> client.get().uri(url).responseContent().aggregate().asString().block();
      }
      case "jedis" -> {
        Jedis jedis = new Jedis(host, port);
        yield () -> jedis.set("key", "value");
      }
      case "lettuce" -> {
        RedisCommands<String, String> redis =
            RedisClient.create(
                    ClientResources.builder().addressResolverGroup(JDK_RESOLVER).build(),
                    "redis://" + host + ":" + port)
                .connect()
                .sync();
        yield () -> redis.set("key", "value");
      }
      case "grpc" -> {
        ManagedChannel channel = NettyChannelBuilder.forAddress(host, port).usePlaintext().build();
        yield () ->
            ClientCalls.blockingUnaryCall(
                channel, ECHO, CallOptions.DEFAULT, InputStream.nullInputStream());
      }
      case "kafka" -> {
        var producer =
            new KafkaProducer<>(
                Map.of("bootstrap.servers", host + ":" + port),
                new StringSerializer(),
                new StringSerializer());
        yield () -> producer.send(new ProducerRecord<>("orders", "placed")).get();
      }
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static Request request(String url) {
    return new Request.Builder().url(url).build();
  }

  private static Client enqueuing(OkHttpClient client, String url) {
    return () -> {
      CompletableFuture<String> body = new CompletableFuture<>();
      client
          .newCall(request(url))
          .enqueue(
              new Callback() {
                @Override
                public void onFailure(Call call, IOException failure) {
                  body.completeExceptionally(failure);
                }

                @Override
                public void onResponse(Call call, Response response) throws IOException {
                  body.complete(response.body().string());
                }
              });
      body.get();
    };
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each is waited for, and throws its failure.
  private static Client netty(
      IoHandlerFactory transport, Class<? extends Channel> type, String host, int port)
      throws InterruptedException {
    Channel channel =
        new Bootstrap()
            .group(new MultiThreadIoEventLoopGroup(1, transport))
            .channel(type)
            .handler(new ChannelInboundHandlerAdapter())
            .connect(host, port)
            .sync()
            .channel();
    return () -> {
      try {
        channel.writeAndFlush(Unpooled.wrappedBuffer(HELLO)).sync();
      } catch (RuntimeException refused) {
        // Again from the event loop itself, where nothing is handed off.
        channel
            .eventLoop()
            .submit(() -> channel.writeAndFlush(Unpooled.wrappedBuffer(HELLO)))
            .get()
            .sync();
      }
    };
  }

  private static final class Bytes implements MethodDescriptor.Marshaller<InputStream> {
    @Override
    public InputStream stream(InputStream value) {
      return value;
    }

    @Override
    public InputStream parse(InputStream stream) {
      return InputStream.nullInputStream();
    }
  }
}
