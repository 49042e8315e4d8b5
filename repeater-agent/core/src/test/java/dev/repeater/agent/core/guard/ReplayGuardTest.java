package dev.repeater.agent.core.guard;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.model.Effect;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.settings.HostPattern;
import org.junit.jupiter.api.Test;

class ReplayGuardTest {
  private final ReplayGuard guard = new ReplayGuard(singletonList(HostPattern.parse("own.test")));

  @Test
  void startUpIsRealAndAfterItBackgroundWorkMayOnlyRead() {
    assertThat(guard.allows("file", "a", Effect.WRITE)).isTrue();
    guard.close();
    assertThat(guard.allows("file", "a", Effect.READ)).isTrue();
    assertThat(guard.allows("file", "a", Effect.WRITE)).isFalse();
    assertThat(guard.reached())
        .extracting(Reach::reason)
        .containsExactly(Reason.START_UP, Reason.BLOCKED);
  }

  @Test
  void theConsoleAddsToTheAgentsOwnHostsAndTakesOnlyItsOwnBack() {
    guard.close();
    guard.allow(singletonList(HostPattern.parse("10.0.0.1:80")));
    assertThat(guard.allowsHost("shop.test", "10.0.0.1", 80)).isTrue();
    assertThat(guard.allowsHost("shop.test", "10.0.0.1", 81)).isFalse();
    guard.allow(emptyList());
    assertThat(guard.allowsHost("shop.test", "10.0.0.1", 80)).isFalse();
    assertThat(guard.allowsHost("own.test", null, 80)).isTrue();
  }

  @Test
  void targetsPastTheLimitAreCountedTogether() {
    guard.close();
    for (int port = 1; port <= Reached.MOST_TARGETS + 7; port++) {
      guard.allowsHost("shop.test", null, port);
    }
    assertThat(guard.reached()).hasSize(Reached.MOST_TARGETS + 1);
    Reach rest = guard.reached().get(Reached.MOST_TARGETS);
    assertThat(rest.target()).isEqualTo(Reached.OTHERS);
    assertThat(rest.count()).isEqualTo(7);
  }
}
