package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;

/** The example shop in a JVM of its own, ready for requests. */
final class Shop implements AutoCloseable {
  static final Path JAR = Built.file("examples/shop/target/shop.jar");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Jvm jvm;
  private final String address;

  Shop(Jvm.Builder builder) {
    jvm = builder.arguments("--server.port=0", "--note=an-argument").start();
    address = "http://127.0.0.1:" + jvm.awaitOutput("started on port (\\d+)").group(1);
  }

  long pid() {
    return jvm.process().pid();
  }

  /** Sends requests that succeed, and that the shop answers with SQL. */
  void browse(int times) {
    HttpRequest request = HttpRequest.newBuilder(URI.create(address + "/products")).build();
    for (int i = 0; i < times; i++) {
      assertThat(
              http.sendAsync(request, HttpResponse.BodyHandlers.discarding()).join().statusCode())
          .isEqualTo(200);
    }
  }

  @Override
  public void close() {
    jvm.close();
  }
}
