package org.example.clients;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.tools.attach.VirtualMachine;
import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Built;
import dev.repeater.harness.Dependency;
import dev.repeater.harness.Dependency.Traffic;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.HostPattern;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ServerCalls;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No name is looked up outside: both JVMs know only the hosts of a file. */
class ClientsTest {
  private static final Path UNIX = Path.of("target", "dependency.sock");
  private static final Map<String, Dependency> POOLED = new LinkedHashMap<>();
  private static final Dependency LOGS = new Dependency();
  private static final AtomicInteger ECHOES = new AtomicInteger();

  private static Server grpc;
  private static ServerSocketChannel unix;
  private static RecordAndReplay app;

  static Stream<String> clients() {
    return Stream.of(
        "socket",
        "jdk",
        "okhttp",
        "okhttp-async",
        "apache",
        "apache-async",
        "apache4-async",
        "netty-nio",
        "netty-epoll",
        "netty-shaded",
        "reactor",
        "jedis",
        "lettuce");
  }

  @BeforeAll
  static void start() throws IOException {
    grpc = echoServer();
    Files.deleteIfExists(UNIX);
    unix =
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            .bind(UnixDomainSocketAddress.of(UNIX));
    clients().forEach(client -> POOLED.put(client, new Dependency()));
    List<String> atStartUp = new ArrayList<>(List.of("unix/" + UNIX.getFileName()));
    atStartUp.add(at("log", LOGS.port()));
    POOLED.forEach((client, dependency) -> atStartUp.add(at(client, dependency.port())));
    atStartUp.addAll(List.of(at("grpc", grpc.getPort()), at("okhttp-h2", grpc.getPort())));
    app =
        new RecordAndReplay(
            knowing("old", "shop.test production.test"),
            knowing("new", "shop.test staging.test").arguments(atStartUp.toArray(String[]::new)));
  }

  @AfterEach
  void allowNothing() {
    app.replayerConsole().configure(Settings.builder());
  }

  @AfterAll
  static void stop() throws IOException {
    app.close();
    grpc.shutdownNow();
    unix.close();
    LOGS.close();
    for (Dependency dependency : POOLED.values()) {
      dependency.close();
    }
  }

  @ParameterizedTest
  @MethodSource("clients")
  void aConnectionFromTheStartUpCarriesNothingMore(String client) {
    Dependency dependency = POOLED.get(client);
    Traffic before = dependency.awaitMessages(1);
    isBlocked(at(client, dependency.port()), "socket shop.test:" + dependency.port());
    assertThat(dependency.traffic()).isEqualTo(before);
    isListed(Reason.START_UP, "shop.test:" + dependency.port());
  }

  @ParameterizedTest
  @MethodSource("clients")
  void whatTheOldBuildDidTooIsUnjudgedUntilItsHostIsAllowed(String client) throws IOException {
    try (Dependency dependency = new Dependency()) {
      String path = "/both/" + at(client, dependency.port());
      Recording cold = app.record(path);
      assertThat(cold.incomplete()).isNull();
      Recording warm = app.record(path);
      assertThat(warm.incomplete()).isNull();
      assertThat(cold.calls())
          .filteredOn(call -> call.effect().mayWrite())
          .extracting(Call::operation)
          .containsOnly("shop.test:" + dependency.port());
      assertThat(cold.calls())
          .as("the resolver's own file")
          .noneMatch(call -> call.request().tree().toString().contains("hosts"));
      Traffic before = dependency.awaitMessages(2);

      for (Recording each : List.of(cold, warm)) {
        assertThat(judge(each).findings())
            .extracting(Finding::kind)
            .containsExactly(Kind.NO_PLUGIN);
      }
      assertThat(dependency.traffic()).isEqualTo(before);

      allow("*.test");
      for (Recording each : List.of(warm, cold)) {
        Judgement allowed = judge(each);
        assertThat(allowed.verdict()).as("%s", allowed).isEqualTo(Verdict.PASSED);
      }
      dependency.awaitMessages(4);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"grpc", "okhttp-h2"})
  void aSharedHttp2ConnectionCarriesNothingMore(String client) {
    isBlocked(at(client, grpc.getPort()), "socket shop.test:" + grpc.getPort());
    assertThat(ECHOES).hasValue(1);
  }

  @ParameterizedTest
  @MethodSource("clients")
  void aNameThatDoesNotResolveIsReportedLikeOneThatDoes(String client) {
    isBlocked(client + "/production.test/9", "socket production.test:9");
  }

  @Test
  void aNameThatFailedInTheRecordingFailsAgain() {
    for (String name : List.of("staging.test", "production.test")) {
      assertThat(judge(app.record("/resolve/" + name)).verdict()).isEqualTo(Verdict.PASSED);
    }
  }

  @Test
  void aJdbcDriversTrafficHasAPlugin() throws SQLException {
    System.setProperty("h2.bindAddress", "127.0.0.1");
    var database = org.h2.tools.Server.createTcpServer("-tcpPort", "0", "-ifNotExists").start();
    try {
      Recording recording = app.record("/sql/" + database.getPort());
      assertThat(RecordAndReplay.body(recording.entry())).isEqualTo("9");
      assertThat(recording.calls()).extracting(Call::kind).containsOnly("sql");
      assertThat(judge(recording).verdict()).isEqualTo(Verdict.PASSED);
    } finally {
      database.stop();
    }
  }

  @Test
  void aLogThatIsShippedIsBlockedAndFailsNothing() {
    assertThat(judge(app.record("/new/" + at("log", LOGS.port()))).verdict())
        .isEqualTo(Verdict.PASSED);
    isListed(Reason.BLOCKED, "shop.test:" + LOGS.port());
  }

  @Test
  void anAgentThatComesLateTellsOldOutboundConnectionsFromInboundOnes() throws Exception {
    List<String> clients = List.of("socket", "okhttp", "netty-epoll");
    try (Dependency dependency = new Dependency();
        TestConsole console = new TestConsole();
        Jvm jvm =
            knowing("new", "shop.test")
                .arguments(
                    clients.stream()
                        .map(name -> at(name, dependency.port()))
                        .toArray(String[]::new))
                .start();
        Socket inbound =
            new Socket(InetAddress.getLoopbackAddress(), RecordAndReplay.uri(jvm, "/").getPort())) {
      Traffic before = dependency.awaitMessages(clients.size());
      VirtualMachine target = VirtualMachine.attach(Long.toString(jvm.process().pid()));
      target.loadAgent(
          Built.agentJar().toString(),
          "app=test,build=test,mode=replay,token=test,port=%d,server=%s"
              .formatted(inbound.getPort(), console.address()));
      target.detach();

      for (String client : clients) {
        Recording recording = app.record("/new/" + at(client, dependency.port()));
        assertThat(Judge.judge(recording, console.replay(recording)).causes())
            .extracting(Finding::kind)
            .containsExactly(Kind.BLOCKED_CALL);
      }
      assertThat(dependency.traffic()).isEqualTo(before);
      inbound.getOutputStream().write("GET /resolve/localhost HTTP/1.0\r\n\r\n".getBytes(US_ASCII));
      assertThat(inbound.getInputStream()).asString(US_ASCII).startsWith("HTTP/1.1 ");
    }
  }

  @Test
  void aKafkaProducerFailsAtOnce() throws IOException {
    try (Dependency broker = new Dependency()) {
      isBlocked(at("kafka", broker.port()), "socket shop.test:" + broker.port());
      assertThat(broker.traffic()).isEqualTo(new Traffic(0, 0));
    }
  }

  @Test
  void aUnixSocketIsBlocked() throws IOException {
    isBlocked("unix/" + UNIX.getFileName(), "socket unix:" + UNIX);
    isBlocked("unix/other.sock", "socket unix:target/other.sock");
    try (SocketChannel accepted = unix.accept()) {
      assertThat(accepted.read(ByteBuffer.allocate(64))).isEqualTo("hello\n".length());
    }
  }

  @Test
  void aPipelineIsBlocked() {
    isBlocked("pipeline/secret", "process echo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"url", "jdk", "okhttp", "apache", "apache4"})
  void anInitialiserMayFetchAndTheResultSaysSo(String client) throws IOException {
    try (Dependency config = new Dependency()) {
      Judgement judgement = judge(app.record("/lazy/" + at(client, config.port())));
      assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.PASSED);
      assertThat(judgement.notes())
          .singleElement()
          .asString()
          .contains("really reached socket shop.test:" + config.port());
      config.awaitMessages(2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"socket", "url-post", "jdk-post", "netty-nio", "jedis", "lettuce"})
  void anInitialiserSendsNothingElse(String client) throws IOException {
    try (Dependency dependency = new Dependency()) {
      Recording recording = app.record("/lazy/" + at(client, dependency.port()));
      int before = dependency.awaitMessages(client.endsWith("post") ? 0 : 1).bytes();
      isBlockedInAnInitialiser(recording, "socket shop.test:" + dependency.port());
      assertThat(dependency.traffic().bytes()).isEqualTo(before);
    }
  }

  @Test
  void anInitialiserStartsNoProcess() {
    isBlockedInAnInitialiser(app.record("/lazy/pipeline/secret"), "process echo");
  }

  @Test
  void aClassThatTheGuardBrokeIsNoRegressionOfLaterRecordings() throws IOException {
    try (Dependency dependency = new Dependency()) {
      Recording recording = app.record("/broken/" + at("socket", dependency.port()));
      isBlockedInAnInitialiser(recording, "socket shop.test:" + dependency.port());
      isBlockedInAnInitialiser(recording, "socket shop.test:" + dependency.port());
    }
  }

  @Test
  void aJvmStaysGuardedForLateWorkWithoutItsLinkAndAtShutdown() throws IOException {
    try (Dependency kept = new Dependency();
        Dependency allowed = new Dependency()) {
      String client = at("socket", kept.port());
      Recording late = app.record("/late/socket/nowhere.test/9");
      TestConsole console = new TestConsole();
      Jvm.Builder build = knowing("new", "shop.test").arguments(client, at("jdk", allowed.port()));
      try (Jvm jvm =
          console.attach(build, "mode=replay,allow=shop.test:" + allowed.port()).start()) {
        try (console) {
          assertThat(Judge.judge(late, console.replay(late)).verdict()).isEqualTo(Verdict.PASSED);
          console.awaitHeartbeat(
              status -> status.reached().stream().anyMatch(r -> r.reason() == Reason.BLOCKED));
        }
        jvm.awaitOutput("lost the server");
        jvm.signal("TERM");
        jvm.awaitExit();
        assertThat(jvm.output()).contains("swallowed for " + client);
      }
      allowed.awaitMessages(2);
      kept.awaitMessages(1);
    }
  }

  private static void isBlocked(String client, String what) {
    Recording recording = app.record("/new/" + client);
    Outcome outcome = app.replay(recording);
    assertThat(outcome.problem()).as("it fails without waiting for a time-out").isNull();
    List<Finding> causes = Judge.judge(recording, outcome).causes();
    assertThat(causes).extracting(Finding::title).containsExactly("Blocked call: " + what);
    assertThat(causes.get(0).site()).startsWith("org.example.clients.");
  }

  private static void isBlockedInAnInitialiser(Recording recording, String what) {
    Judgement judgement = judge(recording);
    assertThat(judgement.verdict()).as("%s", judgement).isEqualTo(Verdict.UNJUDGED);
    assertThat(judgement.causes().get(0).title()).startsWith("Blocked in an initialiser: " + what);
    assertThat(judgement.causes().get(0).site()).startsWith("org.example.clients.");
  }

  private static void isListed(Reason reason, String target) {
    app.replayerConsole()
        .awaitHeartbeat(
            status ->
                status.reached().stream()
                    .anyMatch(reach -> reach.reason() == reason && reach.target().equals(target)));
  }

  private static Judgement judge(Recording recording) {
    return Judge.judge(recording, app.replay(recording));
  }

  private static void allow(String host) {
    app.replayerConsole().configure(Settings.builder().allow(List.of(HostPattern.parse(host))));
  }

  private static String at(String client, int port) {
    return client + "/shop.test/" + port;
  }

  private static Jvm.Builder knowing(String build, String names) throws IOException {
    Path hosts = Files.createTempFile(Path.of("target"), "hosts", "");
    Files.writeString(hosts, "127.0.0.1 localhost " + names + "\n");
    return Jvm.main(ClientsApp.class)
        .flags("-D" + build + "=true", "-Djdk.net.hosts.file=" + hosts);
  }

  private static Server echoServer() throws IOException {
    return NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
        .addService(
            ServerServiceDefinition.builder("test")
                .addMethod(
                    Clients.ECHO,
                    ServerCalls.asyncUnaryCall(
                        (request, reply) -> {
                          ECHOES.incrementAndGet();
                          reply.onNext(request);
                          reply.onCompleted();
                        }))
                .build())
        .build()
        .start();
  }
}
