package dev.repeater.safety;

import static org.assertj.core.api.Assertions.assertThat;

class TraceIdsTest {
  @OnPlatforms
  void aTraceIdInAResponseIsNoDifference(Platform platform) {
    String id = platform.passes("/tasks/traceId");

    assertThat(id.equals("0".repeat(32))).as("untraced").isEqualTo(platform != Platform.JDK_17);
  }
}
