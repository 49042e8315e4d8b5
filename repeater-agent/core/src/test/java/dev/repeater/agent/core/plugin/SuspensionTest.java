package dev.repeater.agent.core.plugin;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SuspensionTest {
  private final Suspension suspension = new Suspension();
  private long now = Long.MAX_VALUE - SECONDS.toNanos(30);

  @Test
  void rareFailuresSuspendNothing() {
    for (int i = 0; i < 100; i++) {
      now += SECONDS.toNanos(2);
      assertThat(suspension.failed(now)).isFalse();
    }
  }

  @Test
  void pausesDoubleUpToFiveMinutesAndStartOverAfterAHealthySpell() {
    assertThat(LongStream.generate(this::failAndWait).limit(8))
        .containsExactly(5L, 10L, 20L, 40L, 80L, 160L, 300L, 300L);
    now += SECONDS.toNanos(301);
    assertThat(failAndWait()).isEqualTo(5);
  }

  private long failAndWait() {
    for (int i = 0; i < Suspension.FAILURES; i++) {
      suspension.failed(now);
    }
    long seconds = 0;
    for (; suspension.inForce(); seconds++) {
      now += SECONDS.toNanos(1);
      suspension.endIfDue(now);
    }
    return seconds;
  }
}
