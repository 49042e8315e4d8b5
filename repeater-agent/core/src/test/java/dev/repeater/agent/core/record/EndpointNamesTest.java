package dev.repeater.agent.core.record;

import static dev.repeater.agent.core.record.Bench.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.core.sample.Sampler;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointNamesTest {
  private final Bench bench = new Bench("").connect(rules());

  private static String word(int number) {
    return "w"
        + Integer.toString(number, 10)
            .chars()
            .map(digit -> digit - '0' + 'k')
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7",
        "2027-01-02",
        "SKU-1042",
        "3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b",
        "deadbeefdeadbeef",
        "a1b2cdef",
        "eyJhbGciOiJIUzIQNiJx",
        "alice@example.com",
        "alice%40example.com",
        "invoice:1:abc",
        "+8613800138000",
        "张三"
      })
  void aSegmentThatLooksLikeAValueIsHidden(String segment) {
    bench.get("/orders/" + segment + "/lines;jsessionid=AB12", 200);

    assertThat(bench.sentEndpoints()).containsExactly("GET /orders/{id}/lines");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "/api/v1/oauth2/token",
        "/engine-rest/process-definition/historic-activity-instance",
        "/v1beta1/getOrdersByCustomerName",
        "/feed/index.html"
      })
  void wordsAreKept(String path) {
    bench.get(path, 200);

    assertThat(bench.sentEndpoints()).containsExactly("GET " + path);
  }

  @Test
  void anEndlessPathIsCutShort() {
    bench.get("/a".repeat(10_000), 200);

    assertThat(bench.sentEndpoints()).containsExactly("GET " + "/a".repeat(12) + "/**");
  }

  @Test
  void wordsShareTheirTemplatesQuotaAndALiteralSiblingHasItsOwn() {
    List.of("a", "b", "c", "d", "e", "f", "g")
        .forEach(n -> bench.get("/users/" + n, "/users/{name}"));
    bench.get("/users/me", "/users/me");
    assertThat(bench.sentPaths()).hasSize(6).endsWith("/users/e", "/users/me");

    for (int i = 0; i < 1000; i++) {
      bench.get("/users/" + word(i), "/users/{name}");
    }
    bench.get("/users/search", "/users/search");
    bench.get("/users/search", "/users/search");

    assertThat(bench.sentEndpoints()).containsOnly("GET /users/search").isNotEmpty();
    assertThat(bench.counts.snapshot().keySet()).noneMatch(name -> name.startsWith("dropped"));
  }

  @Test
  void aPositionWithManyValuesCollapsesAndKeepsItsFamiliarWords() {
    for (int i = 0; i < 500; i++) {
      bench.get("/users/me/cart", 200);
      bench.get("/users/" + word(i) + "/cart", 200);
    }
    assertThat(bench.sentEndpoints()).hasSizeLessThan(65).contains("GET /users/{id}/cart");

    bench.nanos += 6_000_000_000L;
    bench.get("/users/" + word(0) + "/cart", 200);
    bench.get("/users/me/cart", 200);
    assertThat(bench.sentEndpoints()).containsExactly("GET /users/{id}/cart", "GET /users/me/cart");
  }

  @Test
  void aCrawlerGetsOneEndpointAndCrowdsOutNoOther() {
    bench.get("/api/orders", "/api/orders");
    for (int i = 0; i < 20_000; i++) {
      bench.get("/" + word(i) + "/index.php", 404);
    }
    bench.get("/api/refunds", "/api/refunds");

    assertThat(bench.sentEndpoints())
        .hasSize(7)
        .containsOnly("GET /api/orders", "GET /**", "GET /api/refunds");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 302, 401})
  void madeUpPathsAreBoundedHoweverTheyAreAnswered(int status) {
    Bench all = new Bench("sample=all").connect(rules());
    Set<String> names = new HashSet<>();
    for (int i = 0; i < 8000; i++) {
      all.get("/" + word(i % 20) + "/" + word(i / 20 % 20) + "/" + word(i / 400), status);
      names.addAll(i % 500 == 499 ? all.sentEndpoints() : List.of());
    }
    all.get("/real", "/real");

    assertThat(names).hasSizeLessThan(status == 200 ? Sampler.MOST_ENDPOINTS : 60);
    assertThat(all.sentEndpoints()).containsExactly("GET /real");
  }
}
