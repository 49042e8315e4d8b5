package dev.repeater.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The reference application in a JVM of its own, and the load that is put on it. */
final class Service implements AutoCloseable {
  private static final int CONNECTIONS = 4;

  private final Jvm jvm;
  private final String base;
  private final double startMillis;
  private long served;

  Service(UnaryOperator<Jvm.Builder> agent) {
    Jvm.Builder builder =
        Jvm.jar(Built.file("benchmarks/reference-app/target/reference-app.jar"))
            .productionDefaults()
            // With the heap fixed and touched, a difference in resident memory lies outside it.
            .flags("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch")
            .arguments("--server.address=127.0.0.1", "--server.port=0");
    long before = System.nanoTime();
    jvm = agent.apply(builder).start();
    base = "http://127.0.0.1:" + jvm.awaitOutput("Tomcat started on port\\(s\\): (\\d+) ").group(1);
    startMillis = (System.nanoTime() - before) / 1e6;
  }

  double startMillis() {
    return startMillis;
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
