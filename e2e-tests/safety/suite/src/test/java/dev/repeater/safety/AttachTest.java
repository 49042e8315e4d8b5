package dev.repeater.safety;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repeater.diff.judge.Judge;
import dev.repeater.diff.judge.Verdict;
import dev.repeater.harness.Built;
import dev.repeater.model.Call;
import dev.repeater.model.Recording;
import dev.repeater.safety.Witnessed.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

class AttachTest {
  private static final String PATH = "/items/1";

  @OnPlatforms
  void attachingAndDetachingUnderLoadFailsNoRequestAndLeavesNothing(Platform platform)
      throws Exception {
    int cycles = platform == Platform.JDK_25 ? 20 : 2;
    try (Witnessed jvm = new Witnessed(platform, "sample=all")) {
      App app = jvm.app;
      String expected = app.get(PATH);
      app.record(PATH);
      Report attached = jvm.report();
      assertThat(attached.woven()).isGreaterThan(50);
      assertThat(attached.changed()).contains("ApplicationFilterChain", "ThreadPoolExecutor");
      assertThat(attached.threads()).contains("repeater-agent");
      assertThat(jvm.listed().attached()).isTrue();

      Recording late = null;
      Report first;
      List<String> answers;
      try (Load load = new Load(app)) {
        jvm.detach();
        first = jvm.awaitReport(now -> now.loaders() == 0);
        assertThat(first.changed()).isEmpty();
        assertThat(jvm.listed().attached()).isFalse();
        Path jar = app.folder().resolve("rebuilt.jar");
        for (int i = 0; i < cycles; i++) {
          Files.copy(Built.agentJar(), jar, REPLACE_EXISTING);
          assertThat(jvm.attach(jar, "sample=all")).startsWith("connected to");
          late = app.record(PATH);
          jvm.detach();
        }
        answers = load.stop();
      }

      assertThat(answers).isNotEmpty().containsOnly(expected);
      assertThat(app.console().recordings())
          .allSatisfy(
              recording -> {
                assertThat(recording.incomplete()).isNull();
                assertThat(recording.calls()).map(Call::operation).anyMatch(AttachTest::isQuery);
              });
      assertThat(platform.passes(late)).isEqualTo(expected);

      assertThatThrownBy(() -> jvm.attach(Built.agentJar(), "mode=replay"))
          .hasMessageContaining("add port=NUMBER");
      jvm.attach(Built.agentJar(), "mode=replay,port=" + app.uri("").getPort());
      assertThat(Judge.judge(late, app.replay(late)).verdict()).isEqualTo(Verdict.PASSED);
      jvm.detach();
      assertThat(app.get(PATH)).isEqualTo(expected);

      // The JVM keeps the second jar on its class path, and a connection or two come and go.
      int mostFiles = first.files() + 5;
      Report last = jvm.awaitReport(now -> now.loaders() == 0 && now.files() <= mostFiles);
      assertThat(last.threads()).isEmpty();
      assertThat(app.jvm().output()).doesNotContain("test-token", " threw ");
    }
  }

  private static boolean isQuery(String operation) {
    return operation.contains("FROM item");
  }

  /** Two callers, for as long as the test runs. */
  private static final class Load implements AutoCloseable {
    private final Queue<String> answers = new ConcurrentLinkedQueue<>();
    private final ScheduledExecutorService callers = Executors.newScheduledThreadPool(2);

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is kept as an answer.
    Load(App app) {
      Runnable call =
          () -> {
            try {
              answers.add(app.get(PATH));
            } catch (RuntimeException e) {
              answers.add(e.toString());
            }
          };
      for (int i = 0; i < 2; i++) {
        callers.scheduleWithFixedDelay(call, 0, 25, TimeUnit.MILLISECONDS);
      }
    }

    List<String> stop() throws InterruptedException {
      callers.shutdown();
      assertThat(callers.awaitTermination(3, TimeUnit.MINUTES)).isTrue();
      return List.copyOf(answers);
    }

    @Override
    public void close() {
      callers.shutdownNow();
    }
  }
}
