package dev.repeater.model.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternsTest {
  @ParameterizedTest
  @CsvSource({
    "/orders/{id}, GET /orders/{number}, true",
    "get /orders/{id}, GET /orders/alice, true",
    "GET /orders/{id}, POST /orders/7, false",
    "GET /orders/{id}, GETS /orders/7, false",
    "/orders/*, GET /orders/7/lines, false",
    "/admin/**, POST /admin/users/7, true",
    "/admin/**, POST /admin, true",
    "/admin/**, POST /administrator, false",
    "/login, POST /login/, true",
    "**/*.pdf, GET /files/2026/a.pdf, true",
    "/a.b, GET /axb, false",
  })
  void anEndpointPatternChoosesByMethodAndSegments(
      String pattern, String endpoint, boolean chosen) {
    assertThat(EndpointPattern.parse(pattern).matches(endpoint)).isEqualTo(chosen);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "orders", "GET", "GET /a /b", "/a?b=1", "http://host/a"})
  void whatIsNoEndpointPatternIsQuoted(String text) {
    assertThatThrownBy(() -> EndpointPattern.parse(text))
        .isInstanceOf(SettingException.class)
        .hasMessageContaining("'" + text + "'");
  }

  @ParameterizedTest
  @CsvSource({
    "Cache.Test, cache.test, 1, true",
    "cache.test:80, cache.test, 81, false",
    "*.cdn.test, a.b.CDN.test, 443, true",
    "*.cdn.test, evilcdn.test, 443, false",
    "[::1]:80, [::1], 80, true",
  })
  void aHostPatternChoosesByNameAndPort(String pattern, String host, int port, boolean chosen) {
    assertThat(HostPattern.parse(pattern).matches(host, port)).isEqualTo(chosen);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "*", "a*", "http://a", "a:0", "a:70000", "a b"})
  void whatIsNoHostIsQuoted(String text) {
    assertThatThrownBy(() -> HostPattern.parse(text))
        .isInstanceOf(SettingException.class)
        .hasMessageContaining("'" + text + "'");
  }

  @Test
  void aSamplingIsARateOrAShare() {
    assertThat(Sampling.parse("30 / Min").intervalNanos()).isEqualTo(2_000_000_000L);
    assertThat(Sampling.parse("2.5 %").share()).isEqualTo(0.025);
    assertThatThrownBy(() -> Sampling.parse("101%")).hasMessageContaining("'101%'");
  }
}
