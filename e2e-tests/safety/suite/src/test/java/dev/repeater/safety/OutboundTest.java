package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.diff.judge.Finding;
import dev.repeater.diff.judge.Finding.Kind;
import dev.repeater.diff.judge.Judgement;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Dependency;
import dev.repeater.harness.Dependency.Traffic;
import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.HostPattern;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.io.TempDir;

/** Each way that a JDK has of reaching out. The application swallows every exception. */
class OutboundTest {
  private static final String PASSWORD = "not-secret";

  @OnPlatforms
  void notAByteLeavesOnANewOrAPooledConnection(Platform platform, @TempDir Path folder)
      throws IOException {
    Path message = Files.writeString(folder.resolve("message"), "hello\n");
    for (String way :
        List.of(
            "socket",
            "lookup",
            "adaptor",
            "channel",
            "gathering",
            "transfer",
            "future",
            "handler",
            "url")) {
      try (Dependency dependency = new Dependency()) {
        isBlockedNewAndPooled(platform, way, dependency, message);
      }
    }
  }

  @OnPlatforms
  void tlsIsBlockedToo(Platform platform, @TempDir Path folder) throws Exception {
    Path keys = folder.resolve("keys.jks");
    try (Dependency dependency = new Dependency(serving(keys).getServerSocketFactory())) {
      isBlockedNewAndPooled(platform, "tls", dependency, keys);
    }
  }

  @OnPlatforms
  void urgentDataIsBlocked(Platform platform) throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      int port = listener.getLocalPort();
      Recording recording = platform.record("/outbound/new/send/urgent?port=" + port);
      allowing(platform, port, () -> platform.passes(recording));
      try (Socket accepted = listener.accept()) {
        accepted.setOOBInline(true);
        assertThat(accepted.getInputStream().read()).isEqualTo('!');
        isBlocked(platform, recording, "socket localhost:" + port);
        assertThat(accepted.getInputStream().available()).isZero();
      }
    }
  }

  @OnPlatforms
  void datagramsAreBlocked(Platform platform) throws IOException {
    for (String way : List.of("datagram", "datagram-channel", "datagram-connected")) {
      try (DatagramChannel receiver = DatagramChannel.open()) {
        receiver.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        int port = receiver.socket().getLocalPort();
        Recording recording = platform.record("/outbound/new/send/" + way + "?port=" + port);
        allowing(platform, port, () -> platform.passes(recording));
        assertThat(receiver.receive(ByteBuffer.allocate(16))).isNotNull();
        isBlocked(platform, recording, "socket localhost:" + port);
        receiver.configureBlocking(false);
        assertThat(receiver.receive(ByteBuffer.allocate(16))).isNull();
      }
    }
  }

  @OnPlatforms
  void aProcessIsBlockedAndNamedWithoutItsArguments(Platform platform, @TempDir Path folder) {
    Path file = folder.resolve("touched");
    for (String way : List.of("builder", "exec")) {
      Recording recording = platform.record("/outbound/new/start/" + way + "?file=" + file);
      isBlocked(platform, recording, "process touch");
    }
    assertThat(file).doesNotExist();

    Recording both = platform.record("/outbound/both/start/exec?file=" + file);
    assertThat(file).exists();
    assertThat(both.calls()).extracting(Call::operation).containsExactly("touch");
    assertThat(platform.judge(both).findings())
        .extracting(Finding::kind)
        .containsExactly(Kind.NO_PLUGIN);
  }

  @OnPlatforms
  void whatTheOldBuildDidTooIsUnjudgedUntilItsHostIsAllowed(Platform platform) throws IOException {
    try (Dependency dependency = new Dependency()) {
      int port = dependency.port();
      String target = "localhost:" + port;
      platform.record("/outbound/both/send/url?port=" + port);
      Recording pooled = platform.record("/outbound/both/send/url?port=" + port);
      assertThat(pooled.incomplete()).isNull();
      assertThat(pooled.calls()).extracting(Call::operation).containsExactly(target);
      isListed(platform.recorder(), Reason.NO_PLUGIN, target, 2);

      Judgement judgement = platform.judge(pooled);
      assertThat(judgement.verdict()).isEqualTo(Verdict.UNJUDGED);
      assertThat(judgement.findings().get(0).title()).contains(target, "allow that host");
      assertThat(judgement.findings().get(0).site()).contains("Senders.fetch");
      isListed(platform.replayer(), Reason.BLOCKED, target, 1);

      allowing(platform, port, () -> platform.passes(pooled));
      dependency.awaitMessages(3);
      isListed(platform.replayer(), Reason.ALLOWED, target, 1);

      assertThat(platform.judge(platform.record("/outbound/old/send/url?port=" + port)).findings())
          .extracting(Finding::title)
          .containsExactly("Missing write: socket " + target);
    }
  }

  private static void isBlockedNewAndPooled(
      Platform platform, String way, Dependency dependency, Path file) {
    int port = dependency.port();
    Recording recording =
        platform.record("/outbound/new/send/%s?port=%d&file=%s".formatted(way, port, file));
    isBlocked(platform, recording, "socket localhost:" + port);
    assertThat(dependency.traffic()).as(way).isEqualTo(new Traffic(0, 0));

    allowing(platform, port, () -> platform.passes(recording));
    Traffic allowed = dependency.awaitMessages(1);
    isBlocked(platform, recording, "socket localhost:" + port);
    assertThat(dependency.traffic()).as(way).isEqualTo(allowed);
  }

  private static void isBlocked(Platform platform, Recording recording, String what) {
    Judgement judgement = platform.judge(recording);
    assertThat(judgement.causes())
        .as("%s", recording.entry().request().tree())
        .extracting(Finding::title)
        .containsExactly("Blocked call: " + what);
    assertThat(judgement.verdict()).isEqualTo(Verdict.FAILED);
    assertThat(judgement.causes().get(0).site()).startsWith("org.example.safety.outbound.");
  }

  private static void isListed(App app, Reason reason, String target, int atLeast) {
    app.console()
        .awaitHeartbeat(
            status ->
                status.reached().stream()
                    .anyMatch(
                        reach ->
                            reach.reason() == reason
                                && reach.target().equals(target)
                                && reach.count() >= atLeast
                                && reach.site().contains("Senders.fetch")));
  }

  private static void allowing(Platform platform, int port, Runnable replay) {
    List<HostPattern> hosts = List.of(HostPattern.parse("localhost:" + port));
    platform.replayer().console().configure(Settings.builder().allow(hosts));
    try {
      replay.run();
    } finally {
      platform.replayer().console().configure(Settings.builder());
    }
  }

  private static SSLContext serving(Path keys) throws Exception {
    String options =
        "-genkeypair -keyalg EC -dname CN=localhost -storetype JKS -storepass %s -keypass %<s"
            .formatted(PASSWORD);
    Stream<String> keytool =
        Stream.of(System.getProperty("java.home") + "/bin/keytool", "-keystore", keys.toString());
    new ProcessBuilder(Stream.concat(keytool, Stream.of(options.split(" "))).toList())
        .start()
        .waitFor();
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(
        KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);
    return context;
  }
}
