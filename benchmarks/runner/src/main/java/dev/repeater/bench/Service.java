package dev.repeater.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The reference application in a JVM of its own, and the load that is put on it. */
final class Service implements AutoCloseable {
  static final int CONNECTIONS = 4;
  static final int ROUND = 5_000;
  private static final int WARM_UP = 36_000;
  private static final int BURST = 40;
  private static final long PAUSE_NANOS = 20_000_000;

  private final Jvm jvm;
  private final String base;
  private final long launched = System.nanoTime();
  private long served;

  Service(UnaryOperator<Jvm.Builder> agent) {
    Jvm.Builder builder =
        Jvm.jar(Built.file("benchmarks/reference-app/target/reference-app.jar"))
            .productionDefaults()
            // With the heap fixed and touched, a difference in resident memory lies outside it.
            .flags("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch")
            .arguments("--server.address=127.0.0.1", "--server.port=0");
    jvm = agent.apply(builder).start();
    base = "http://127.0.0.1:" + jvm.awaitOutput("Tomcat started on port\\(s\\): (\\d+) ").group(1);
  }

  /** Pauses often, or on few cores the JIT compiler is still at work during the rounds. */
  static void warmUp(List<Service> services) {
    for (int sent = 0; sent < WARM_UP; sent += BURST) {
      services.forEach(service -> service.load(BURST));
      LockSupport.parkNanos(PAUSE_NANOS * services.size());
    }
  }

  double millisSinceLaunch() {
    return (System.nanoTime() - launched) / 1e6;
  }

  /** Returns the CPU time for each request of a round, which ends when {@code settle} returns. */
  double cpuMicrosOfRound(Runnable settle) throws IOException {
    long before = meter().cpuNanos();
    load(ROUND);
    settle.run();
    return (meter().cpuNanos() - before) / 1e3 / ROUND;
  }

  /** Returns the number of requests so far. */
  long served() {
    return served;
  }

  ProcessMeter meter() {
    return new ProcessMeter(jvm.process().pid());
  }

  /** Sends varied requests as fast as they are answered. Every service gets the same ones. */
  void load(int requests) {
    long seed = served;
    CompletableFuture.allOf(
            IntStream.range(0, CONNECTIONS)
                .mapToObj(
                    connection ->
                        CompletableFuture.runAsync(
                            () -> send(requests / CONNECTIONS, new Random(seed + connection)),
                            work -> new Thread(work).start()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    served += requests;
  }

  long allocatedBytes() throws IOException {
    served++;
    try (InputStream in = URI.create(base + "/allocated").toURL().openStream()) {
      return Long.parseLong(new String(in.readAllBytes(), UTF_8));
    }
  }

  private void send(int requests, Random random) {
    try {
      for (int i = 0; i < requests; i++) {
        HttpURLConnection http =
            (HttpURLConnection) URI.create(base + "/quotes").toURL().openConnection();
        http.setReadTimeout((int) Jvm.PATIENCE.toMillis());
        http.setRequestProperty("Content-Type", "application/json");
        http.setRequestProperty("Accept", "application/json");
        http.setDoOutput(true);
        http.getOutputStream().write(body(random).getBytes(UTF_8));
        try (InputStream in = http.getInputStream()) {
          in.readAllBytes();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String body(Random random) {
    StringJoiner lines = new StringJoiner(",");
    for (int i = 0; i < 6; i++) {
      lines.add(
          "{\"sku\":\"SKU-"
              + random.nextInt(100_000, 1_000_000)
              + "\",\"quantity\":"
              + random.nextInt(1, 9)
              + ",\"note\":\"leave at gate number "
              + random.nextInt(100)
              + "\"}");
    }
    return "{\"requestId\":\""
        + new UUID(random.nextLong(), random.nextLong())
        + "\",\"customerId\":"
        + random.nextInt(2000)
        + ",\"category\":"
        + random.nextInt(200)
        + ",\"coupon\":\"SAVE-"
        + random.nextInt(100)
        + "\",\"lines\":["
        + lines
        + "]}";
  }

  @Override
  public void close() {
    jvm.close();
  }
}
