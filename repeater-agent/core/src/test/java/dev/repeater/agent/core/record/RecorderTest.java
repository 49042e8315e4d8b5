package dev.repeater.agent.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.option.OptionException;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.model.Payload;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private final Counts counts = new Counts();
  private Recorder recorder;
  private Task task;

  @BeforeEach
  void sample() throws OptionException {
    Options options = Options.parse("app=shop,build=one,token=t,sample=all", Map.of());
    recorder = new Recorder(options.sampling(), new Identity(options), new Sessions(), counts);
    task = recorder.sample("http", Payload.TREE, "GET /");
    task.session().entry().end();
  }

  @Test
  void aSessionClosesAndIsCountedWhenTheHeapRunsOutAsItEnds() {
    task.session()
        .onClose(
            () -> {
              throw new OutOfMemoryError();
            });

    task.end();

    assertThat(counts.snapshot()).containsEntry("dropped.memory", 1L);
    assertThat(recorder.idle()).isTrue();
  }

  @Test
  void aRecordingThatCannotBeEncodedIsCountedAndStopsNothing() {
    task.session().rename(null);
    task.end();

    recorder.tick(null, true);

    assertThat(counts.snapshot()).containsEntry("dropped.plugin-error", 1L);
    assertThat(recorder.idle()).isTrue();
  }

  @Test
  void workThatOutlivesItsSessionMakesNoMoreTasks() {
    task.end();

    assertThat(task.fork()).isSameAs(task);
  }
}
