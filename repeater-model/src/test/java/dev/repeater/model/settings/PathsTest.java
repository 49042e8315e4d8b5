package dev.repeater.model.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsTest {
  private static final List<String> PIECES = List.of("a", "b", "/", "/a", "a*", "*b", "a**b");

  @Property(seed = "1", tries = 5000)
  void aGlobMatchesWhatItsRegularExpressionDoes(
      @ForAll @Size(max = 5) List<@IntRange(max = 7) Integer> pieces,
      @ForAll @StringLength(max = 8) @Chars({'a', 'b', '/'}) String text) {
    StringBuilder glob = new StringBuilder();
    pieces.forEach(piece -> glob.append(piece < PIECES.size() ? PIECES.get(piece) : "/**/a"));
    String regex =
        glob.toString()
            .replaceAll("/\\*\\*(?=/|$)", "(/.#)?")
            .replace("**", ".#")
            .replace("*", "[^/]*")
            .replace('#', '*');

    assertThat(Glob.matches(glob.toString(), text)).isEqualTo(text.matches(regex));
  }

  @ParameterizedTest
  @CsvSource({
    "/, /, /",
    "//users///7/, /users/7, /users/7",
    "/%75sers;v=1/%37;jsessionid=A, /users/7, /users/7",
    "/a/./b/../%2e%2E/c, /c, /a/./b/../../c",
    "/../a/..;x/b, /b, /../a/../b",
    "/a%2Fb%5Cc, /a/b/c, /a%2Fb\\c",
    "/%E5%BC%A0%F0%9F%98%80, /张😀, /张😀",
    "/%E9/%zz/%4, /é/%zz/%4, /é/%zz/%4"
  })
  void aPathIsReadAsAContainerAndAsARouterWould(String sent, String resolved, String routed) {
    assertThat(RequestPaths.normalise(sent, true, new StringBuilder())).hasToString(resolved);
    assertThat(RequestPaths.normalise(sent, false, new StringBuilder())).hasToString(routed);
    assertThat(RequestPaths.isPlain(sent)).isEqualTo(sent.equals("/"));
  }

  @ParameterizedTest
  @CsvSource({
    "/orders/{id}, GET /orders, false",
    "/a/**/b, GET /a/b, true",
    "/a/**/b, GET /ax/b, false",
    "/files/{*path}, GET /files/a/b, true",
    "/caf%C3%A9/, GET /café, true"
  })
  void aWildcardStandsForWholeSegments(String pattern, String endpoint, boolean matches) {
    assertThat(EndpointPattern.parse(pattern).matches(endpoint)).isEqualTo(matches);
  }

  @ParameterizedTest
  @CsvSource({
    "GET, /health, true",
    "HEAD, /healthz/, true",
    "GET, /api/v1/health/ready, true",
    "GET, /actuator/health/db, true",
    "GET, /actuator/../orders, false",
    "POST, /health, false",
    "GET, /health/records, false",
    "GET, /patients/7/health, false",
    "GET, /orders/7/status, false",
    "GET, /, false"
  })
  void theHealthOfSomethingElseIsNoHealthCheck(String method, String path, boolean check) {
    assertThat(DefaultExcludes.isHealthCheck(method, path)).isEqualTo(check);
  }

  @ParameterizedTest
  @CsvSource({
    "GET, /a/b.min.JS, true",
    "PUT, /b.png, false",
    "GET, /report.json, false",
    "GET, /js, false"
  })
  void onlyAReadOfAnAssetLooksLikeAStaticFile(String method, String path, boolean file) {
    assertThat(DefaultExcludes.looksLikeStaticFile(method, path)).isEqualTo(file);
  }
}
