package dev.repeater.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;

class LiveTrafficTest {
  @OnPlatforms
  void aReplayingJvmRefusesAndCountsAllButHealthChecks(Platform platform) {
    App replayer = platform.replayer();

    for (var request :
        List.of(
            replayer.request("/items/2"),
            replayer.request("/actuator/../items/2"),
            replayer.request("/health").POST(BodyPublishers.ofString("x")))) {
      var response = replayer.send(request);
      assertThat(response.statusCode()).isEqualTo(503);
      assertThat(response.body()).asString(UTF_8).contains("mode=replay", "takes no live traffic");
    }

    assertThat(replayer.get("/health")).isEqualTo("up");
    replayer
        .console()
        .awaitHeartbeat(
            status ->
                status.reached().stream()
                    .anyMatch(reach -> reach.kind().equals("request") && reach.count() >= 3));
  }
}
