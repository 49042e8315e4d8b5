package dev.repeater.plugin.servlet;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointsTest {
  private final Endpoints endpoints = new Endpoints();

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
  void hidesASegmentThatLooksLikeAValue(String segment) {
    assertThat(endpoints.name("GET", "/orders/" + segment + "/lines"))
        .isEqualTo("GET /orders/{id}/lines");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "/api/v1/oauth2/token/",
        "/engine-rest/process-definition/historic-activity-instance",
        "/v1beta1/getOrdersByCustomerName",
        "/feed/index.html"
      })
  void keepsWords(String path) {
    assertThat(endpoints.name("GET", path)).isEqualTo("GET " + path);
  }

  @Test
  void leavesOutASessionIdInThePath() {
    assertThat(endpoints.name("GET", "/cart;jsessionid=AB12/items")).isEqualTo("GET /cart/items");
  }

  @Test
  void cutsAnEndlessPathShort() {
    assertThat(endpoints.name("GET", "/a".repeat(10_000))).hasSizeLessThan(260);
  }

  @Test
  void reusesTheNameThatItGaveLately() {
    assertThat(endpoints.name("GET", "/orders/1")).isSameAs(endpoints.name("GET", "/orders/2"));
  }
}
