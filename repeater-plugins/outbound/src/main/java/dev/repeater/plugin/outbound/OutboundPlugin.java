package dev.repeater.plugin.outbound;

import dev.repeater.agent.api.Declarations;
import dev.repeater.agent.api.Methods;
import dev.repeater.agent.api.Plugin;
import dev.repeater.agent.api.Types;
import dev.repeater.agent.api.When;
import java.io.File;

/**
 * Hooks the places that all traffic passes, and those where clients hand it to threads of their
 * own. Types are chosen by the end of their names: that finds shaded copies, and it leaves a JDK
 * class unloaded until the application uses it.
 */
public final class OutboundPlugin implements Plugin {
  /** Where Linux lists its TCP sockets. */
  static final String SOCKET_TABLE = "/proc/net/tcp";

  private static final String SOCKET = "dev.repeater.plugin.outbound.SocketHook";
  private static final String NETTY = "dev.repeater.plugin.outbound.NettyHook";
  private static final String CLIENT = "dev.repeater.plugin.outbound.ClientHook";
  private static final String FETCH = "dev.repeater.plugin.outbound.FetchHook";
  private static final String BROKEN = "dev.repeater.plugin.outbound.BrokenClassHook";
  private static final String LOOKUP = "dev.repeater.plugin.outbound.LookupHook";
  private static final String PROCESS = "dev.repeater.plugin.outbound.ProcessHook";
  private static final String UPKEEP = "dev.repeater.plugin.outbound.UpkeepHook";
  private static final String WAKE_UP = "dev.repeater.plugin.outbound.WakeUpHook";

  @Override
  public String name() {
    return "outbound";
  }

  @Override
  public void declare(Declarations hooks) {
    // A replay guards every thread, and also the inside of a call that another hook owns.
    When when = hooks.replaying() ? When.ALWAYS : When.IN_TASK;
    if (hooks.replaying()) {
      // These come first, to vouch for a request before its client's hook asks about it.
      fetches(hooks);
      hooks.hook(
          When.ALWAYS,
          Types.named("java.lang.NoClassDefFoundError"),
          Methods.named("<init>").taking("java.lang.String"),
          BROKEN);
    }
    sockets(hooks, when);
    netty(hooks, when);
    clients(hooks, when);
    upkeep(hooks);
    hooks.hook(when, Types.endingWith("java.lang.ProcessImpl"), Methods.named("start"), PROCESS);
    hooks.hookCalls(
        Types.named("java.net.InetAddress"),
        Methods.named("getByName", "getAllByName", "isReachable"),
        LOOKUP);
    if (hooks.replaying() || !new File(SOCKET_TABLE).exists()) {
      listeners(hooks);
    }
    if (hooks.replaying()) {
      hooks.hook(
          When.ALWAYS,
          Types.endingWith(
              "org.apache.tomcat.util.net.AbstractEndpoint",
              "sun.nio.ch.PipeImpl$Initializer$LoopbackConnector",
              "sun.nio.ch.SinkChannelImpl"),
          Methods.named("unlockAccept", "run", "write"),
          WAKE_UP);
    }
  }

  private static void fetches(Declarations hooks) {
    hooks.hook(
        When.ALWAYS,
        Types.endingWith(
            "sun.net.www.protocol.http.HttpURLConnection",
            "sun.net.www.protocol.https.AbstractDelegateHttpsURLConnection",
            "jdk.internal.net.http.HttpClientImpl",
            "okhttp3.internal.connection.ConnectInterceptor",
            ".http.impl.execchain.MainClientExec",
            ".http.impl.classic.ConnectExec"),
        Methods.named("connect", "getInputStream", "sendAsync", "intercept", "execute"),
        FETCH);
  }

  private static void sockets(Declarations hooks, When when) {
    hooks.hook(
        when,
        Types.endingWith("java.net.Socket"),
        Methods.named("connect").taking("java.net.SocketAddress", "int"),
        SOCKET);
    hooks.hook(
        when,
        Types.endingWith("java.net.Socket$SocketOutputStream"),
        Methods.named("write").taking("byte[]", "int", "int"),
        SOCKET);
    hooks.hook(
        when,
        Types.endingWith(
            "java.net.Socket",
            "java.net.SocketOutputStream",
            "java.net.DatagramSocket",
            "java.net.MulticastSocket",
            "sun.nio.ch.DatagramSocketAdaptor",
            "sun.nio.ch.FileChannelImpl"),
        Methods.named("sendUrgentData", "socketWrite", "send", "transferTo"),
        SOCKET);
    hooks.hook(
        when,
        Types.endingWith("sun.nio.ch.SocketChannelImpl"),
        Methods.named(
            "connect", "blockingConnect", "write", "blockingWriteFully", "sendOutOfBandData"),
        SOCKET);
    Types datagrams = Types.endingWith("sun.nio.ch.DatagramChannelImpl");
    hooks.hook(when, datagrams, Methods.named("write"), SOCKET);
    hooks.hook(
        when,
        datagrams,
        Methods.named("send").taking("java.nio.ByteBuffer", "java.net.SocketAddress"),
        SOCKET);
    Types asynchronous = Types.endingWith("sun.nio.ch.AsynchronousSocketChannelImpl");
    hooks.hook(when, asynchronous, Methods.named("connect"), SOCKET);
    hooks.hook(
        when,
        asynchronous,
        Methods.named("write")
            .taking(
                "boolean",
                "java.nio.ByteBuffer",
                "java.nio.ByteBuffer[]",
                "long",
                "java.util.concurrent.TimeUnit",
                "java.lang.Object",
                "java.nio.channels.CompletionHandler"),
        SOCKET);
  }

  private static void listeners(Declarations hooks) {
    hooks.hook(
        When.ALWAYS,
        Types.endingWith(
            "java.net.ServerSocket",
            "sun.nio.ch.ServerSocketChannelImpl",
            "sun.nio.ch.AsynchronousServerSocketChannelImpl"),
        Methods.named("accept", "implAccept", "blockingAccept"),
        SOCKET);
  }

  private static void netty(Declarations hooks, When when) {
    // A pipeline's head is the last stop of every transport, native ones too.
    hooks.hook(
        when,
        Types.endingWith(
            ".channel.AbstractChannelHandlerContext",
            ".channel.DefaultChannelPipeline$HeadContext"),
        Methods.named("write", "connect"),
        NETTY);
    hooks.hook(
        when,
        Types.endingWith(".bootstrap.Bootstrap"),
        Methods.named("doResolveAndConnect"),
        NETTY);
  }

  private static void clients(Declarations hooks, When when) {
    client(hooks, when, "sendAsync", "jdk.internal.net.http.HttpClientImpl");
    client(hooks, when, "intercept", "okhttp3.internal.connection.ConnectInterceptor");
    client(hooks, when, "enqueue", "okhttp3.RealCall", "okhttp3.internal.connection.RealCall");
    client(hooks, when, "requestConnection", ".impl.nio.conn.PoolingNHttpClientConnectionManager");
    client(hooks, when, "lease", ".impl.nio.PoolingAsyncClientConnectionManager");
    client(hooks, when, "acquireEndpoint", ".impl.async.InternalH2AsyncExecRuntime");
    client(hooks, when, "newCall", "io.grpc.internal.ManagedChannelImpl");
    client(hooks, when, "doSend", "kafka.clients.producer.KafkaProducer");
    client(
        hooks,
        when,
        "acquire",
        "reactor.netty.resources.PooledConnectionProvider",
        "reactor.netty.resources.NewConnectionProvider");
  }

  private static void client(Declarations hooks, When when, String method, String... types) {
    hooks.hook(when, Types.endingWith(types), Methods.named(method), CLIENT);
  }

  /** These start threads that serve the client for good, and not the request that comes first. */
  private static void upkeep(Declarations hooks) {
    upkeep(hooks, "put", "sun.net.www.http.KeepAliveCache");
    upkeep(hooks, "execute", "okhttp3.internal.concurrent.TaskRunner$RealBackend");
    upkeep(hooks, "enter", "okio.AsyncTimeout");
    upkeep(
        hooks,
        "startThread",
        ".util.concurrent.SingleThreadEventExecutor",
        ".util.concurrent.GlobalEventExecutor");
    upkeep(
        hooks,
        "start",
        ".util.HashedWheelTimer",
        ".impl.nio.client.CloseableHttpAsyncClientBase",
        ".impl.async.AbstractHttpAsyncClientBase",
        ".IdleConnectionEvictor");
  }

  private static void upkeep(Declarations hooks, String method, String... types) {
    hooks.hook(When.IN_TASK, Types.endingWith(types), Methods.named(method), UPKEEP);
  }
}
