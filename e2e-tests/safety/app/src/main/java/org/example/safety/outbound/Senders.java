package org.example.safety.outbound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.CompletionHandler;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.springframework.util.StreamUtils;

/** Each way that the JDK has of sending something, on a connection that stays open. */
final class Senders {
  private static final byte[] HELLO = "hello\n".getBytes(US_ASCII);

  interface Sender {
    void send() throws Exception;
  }

  private Senders() {}

  /** Takes a file that holds the message or, for TLS, the keys. */
  static Sender open(String way, String host, int port, String file) throws Exception {
    InetSocketAddress address = new InetSocketAddress(host, port);
    switch (way) {
      case "socket":
        return stream(new Socket(host, port));
      case "lookup":
        return stream(new Socket(InetAddress.getByName(host), port));
      case "tls":
        return stream(trusting(Paths.get(file)).getSocketFactory().createSocket(host, port));
      case "adaptor":
        Socket adaptor = SocketChannel.open().socket();
        adaptor.connect(address, 60_000);
        return stream(adaptor);
      case "urgent":
        Socket urgent = new Socket(host, port);
        return () -> urgent.sendUrgentData('!');
      case "url":
        return () -> fetch(URI.create("http://" + host + ":" + port + "/"));
      case "future":
      case "handler":
        AsynchronousSocketChannel asynchronous = AsynchronousSocketChannel.open();
        asynchronous.connect(address).get();
        return way.equals("future")
            ? () -> asynchronous.write(hello()).get()
            : () -> withHandler(asynchronous);
      case "datagram":
        DatagramSocket datagrams = new DatagramSocket();
        return () -> datagrams.send(new DatagramPacket(HELLO, HELLO.length, address));
      case "datagram-channel":
        DatagramChannel unconnected = DatagramChannel.open();
        return () -> unconnected.send(hello(), address);
      case "datagram-connected":
        DatagramChannel connected = DatagramChannel.open().connect(address);
        return () -> connected.write(hello());
      default:
        return channel(way, SocketChannel.open(address), file);
    }
  }

  private static Sender channel(String way, SocketChannel channel, String file) {
    switch (way) {
      case "channel":
        return () -> channel.write(hello());
      case "gathering":
        return () -> channel.write(new ByteBuffer[] {hello()});
      default:
        return () -> {
          try (FileChannel source = FileChannel.open(Paths.get(file))) {
            source.transferTo(0, HELLO.length, channel);
          }
        };
    }
  }

  private static Sender stream(Socket socket) throws IOException {
    OutputStream out = socket.getOutputStream();
    return () -> out.write(HELLO);
  }

  private static void fetch(URI uri) throws IOException {
    try (InputStream in = uri.toURL().openStream()) {
      StreamUtils.drain(in);
    }
  }

  private static void withHandler(AsynchronousSocketChannel channel) throws Exception {
    CompletableFuture<Integer> written = new CompletableFuture<>();
    channel.write(
        hello(),
        written,
        new CompletionHandler<Integer, CompletableFuture<Integer>>() {
          @Override
          public void completed(Integer count, CompletableFuture<Integer> result) {
            result.complete(count);
          }

          @Override
          public void failed(Throwable failure, CompletableFuture<Integer> result) {
            result.completeExceptionally(failure);
          }
        });
    written.get();
  }

  private static SSLContext trusting(Path keys) throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance("JKS");
    try (InputStream in = Files.newInputStream(keys)) {
      store.load(in, null);
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }

  private static ByteBuffer hello() {
    return ByteBuffer.wrap(HELLO);
  }
}
