package dev.repeater.agent.core.guard;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.api.Guard;
import dev.repeater.model.Effect;
import dev.repeater.model.link.Reach;
import dev.repeater.model.link.Reach.Reason;
import dev.repeater.model.settings.HostPattern;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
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
  void aScheduledJobNeverWritesAndLosesItsSocketsOnceTheApplicationIsReady() {
    assertThat(inAJob(() -> guard.allows("sql", "DELETE", Effect.WRITE))).isFalse();
    assertThat(inAJob(() -> guard.allows(Guard.PROCESS, "rm", Effect.UNKNOWN))).isFalse();
    assertThat(inAJob(() -> guard.allowsHost("shop.test", null, 80))).isTrue();
    guard.ready();
    assertThat(inAJob(() -> guard.allowsHost("shop.test", null, 80))).isFalse();
    assertThat(inAJob(() -> guard.allowsHost("own.test", null, 80))).isTrue();
    assertThat(inAJob(() -> guard.allows("sql", "SELECT", Effect.READ))).isTrue();
    assertThat(guard.allowsHost("shop.test", null, 80)).as("the rest of start-up").isTrue();
  }

  /** Returns the answer that a periodic task and a timer's task agree on. */
  @SuppressWarnings("FutureReturnValueIgnored") // The answer has a future of its own.
  private static boolean inAJob(BooleanSupplier question) {
    CompletableFuture<Boolean> periodic = new CompletableFuture<>();
    CompletableFuture<Boolean> timed = new CompletableFuture<>();
    ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor();
    Timer timer = new Timer();
    try {
      executor.scheduleAtFixedRate(
          () -> periodic.complete(question.getAsBoolean()), 0, 1, TimeUnit.HOURS);
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              timed.complete(question.getAsBoolean());
            }
          },
          0);
      assertThat(timed.join()).isEqualTo(periodic.join());
      return timed.join();
    } finally {
      executor.shutdown();
      timer.cancel();
    }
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
