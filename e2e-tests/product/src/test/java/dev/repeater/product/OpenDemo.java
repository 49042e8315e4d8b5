package dev.repeater.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.Gson;
import dev.repeater.harness.Built;
import dev.repeater.harness.Jvm;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * The demo, left open for all tests: a server, its recordings and runs, and builds 1.0 and 1.1 in
 * replay mode. One more customer is recorded, whose name is markup and control characters.
 */
final class OpenDemo implements AutoCloseable {
  static final String MARKUP = "<img id=planted src=x><script>document.title='x'</script>";
  static final String CONTROLS = "\033[2J\233 煎茶";
  static final String EMAIL = "odd@example.com";
  static final String STATEMENT = "GET /customers/{id}/statement";

  private final Launch demo = new Launch(Launch.LAUNCHER, Map.of("REPEATER_NO_BUILD", "1"), "demo");
  private final String address;
  private final String token;
  private final long total;

  private OpenDemo() throws IOException, InterruptedException {
    address = demo.awaitOut("REPEATER_SERVER=(\\S+) ");
    token = Files.readString(Path.of(demo.awaitOut("cat '(.+)'"))).strip();
    total = Long.parseLong(demo.awaitOut("Stored (\\d+) requests")) + 4;
    recordOddCustomer();
  }

  String address() {
    return address;
  }

  String token() {
    return token;
  }

  /** How many recordings the shop has. */
  long total() {
    return total;
  }

  String loginLink() {
    return demo.awaitOut("once:\\s+(\\S+)\\n");
  }

  Launch repeater(String... arguments) {
    return repeater(Map.of(), arguments);
  }

  Launch repeater(Map<String, String> overrides, String... arguments) {
    Map<String, String> variables = new HashMap<>();
    variables.put("REPEATER_NO_BUILD", "1");
    variables.put("REPEATER_SERVER", address);
    variables.put("REPEATER_TOKEN", token);
    variables.putAll(overrides);
    Launch launch = new Launch(Launch.LAUNCHER, variables, arguments);
    launch.exitCode();
    return launch;
  }

  /** Returns the id of an endpoint's newest recording. */
  String newest(String endpoint) {
    Launch list = repeater("recordings", "--app=shop", "--endpoint", endpoint, "--json").exits(0);
    return list.json().getAsJsonArray("items").get(0).getAsJsonObject().get("id").getAsString();
  }

  @Override
  public void close() {
    demo.close();
  }

  private void recordOddCustomer() throws IOException, InterruptedException {
    try (Jvm shop =
        Jvm.jar(Built.file("examples/shop/target/shop.jar"))
            .agent("app=shop,sample=all")
            .server(address, token)
            .arguments("--server.port=0")
            .start()) {
      String base = "http://127.0.0.1:" + shop.awaitOutput("started on port (\\d+)").group(1);
      Map<String, String> customer =
          Map.of("name", MARKUP + CONTROLS, "email", EMAIL, "phone", "1", "address", "2");
      send(base + "/customers", "POST", new Gson().toJson(customer));
      send(
          base + "/orders",
          "POST",
          "{'customerId':1,'basket':{'items':[{'sku':'FILTER','quantity':1}]}}".replace('\'', '"'));
      send(base + "/orders/1001/cancellation", "POST", "");
      send(base + "/customers/1/statement", "GET", "");
      await()
          .atMost(Jvm.PATIENCE)
          .until(
              () -> repeater("recordings", "--app=shop", "--json").json().get("total").getAsLong(),
              stored -> stored == total);
    }
  }

  private static void send(String url, String method, String json)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url))
            .version(HttpClient.Version.HTTP_1_1)
            .header("Content-Type", "application/json")
            .header("X-Note", MARKUP)
            .method(method, HttpRequest.BodyPublishers.ofString(json))
            .build();
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
  }

  /** Hands the one demo to a test's constructor, and closes it after the last test. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == OpenDemo.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
      return store.getOrComputeIfAbsent(OpenDemo.class, key -> open());
    }

    private static OpenDemo open() {
      try {
        return new OpenDemo();
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException("the demo did not open", e);
      }
    }
  }
}
