package org.example.life;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.link.MessageFormat;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LinkTest {
  private static final String PASSWORD = "for-tests";
  private static final Duration LONGER_THAN_SILENCE = Duration.ofSeconds(36);

  private static Relay slowLine;
  private static Host slowHost;
  private static CompletableFuture<Recording> slowUpload;

  /** The other tests run while it trickles. */
  @BeforeAll
  static void startASlowUpload() throws IOException {
    Duration pace = LONGER_THAN_SILENCE.dividedBy(LifeApp.NOISE_BYTES / Relay.PIECE_BYTES);
    slowLine = new Relay(new ServerSocket(), pace);
    slowHost = Host.start((jvm, to) -> to.attach(jvm, "").server(slowLine.to(to, "http"), "t"));
    slowUpload = CompletableFuture.supplyAsync(() -> slowHost.record("/noise"));
  }

  @AfterAll
  static void stop() throws IOException {
    slowHost.close();
    slowLine.close();
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void anUploadThatOutlastsTheLimitOnSilenceArrivesOnTheFirstLink() {
    assertThat(slowUpload.join().incomplete()).isNull();
    assertThat(slowLine.dials()).isEqualTo(1);
  }

  @Test
  void recordingsTravelOverTlsWithoutTheHostsDefaultsOrSecrets(@TempDir Path folder)
      throws Exception {
    Path store = folder.resolve("console.p12");
    try (Relay line = new Relay(tlsSocket(store), Duration.ZERO);
        Host host =
            Host.start(
                (jvm, to) ->
                    to.attach(jvm, "")
                        .server(line.to(to, "https"), "t")
                        .variable("MARKED_VARIABLE", "MARKED-value")
                        .arguments("MARKED-argument")
                        .flags(
                            "-DMARKED.property=MARKED-value",
                            "-Djavax.net.ssl.trustStore=" + store,
                            "-Djavax.net.ssl.trustStorePassword=" + PASSWORD))) {
      Recording recording = host.record("/hello");
      TestConsole console = host.console();

      assertThat(host.get("/tls")).isEqualTo("true");
      assertThat(host.jvm().output()).contains("connected to https://").doesNotContain("the proxy");
      assertThat(
              Stream.of(
                      MessageFormat.encode(console.awaitHello()),
                      MessageFormat.encode(console.awaitHeartbeat(any -> true)),
                      RecordingFormat.encode(recording))
                  .map(bytes -> new String(bytes, ISO_8859_1)))
          .noneMatch(sent -> sent.contains("MARKED") || sent.contains(PASSWORD));
    }
  }

  @Test
  void twoServicesThatStartAtOnceLeaveNothingInTheirTemporaryFolder(@TempDir Path shared) {
    List<Host> hosts =
        Stream.generate(
                () ->
                    Host.start((jvm, to) -> to.attach(jvm, "").flags("-Djava.io.tmpdir=" + shared)))
            .limit(2)
            .toList();
    try {
      assertThat(hosts).allSatisfy(host -> assertThat(host.record("/hello").incomplete()).isNull());
      assertThat(shared).isEmptyDirectory();
    } finally {
      hosts.forEach(Host::close);
    }
  }

  private static ServerSocket tlsSocket(Path store) throws Exception {
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Process making =
        new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=console",
                "-ext",
                "SAN=IP:127.0.0.1",
                "-keystore",
                store.toString(),
                "-storepass",
                PASSWORD)
            .start();
    assertThat(making.waitFor()).isZero();
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    return tls.getServerSocketFactory().createServerSocket();
  }
}
