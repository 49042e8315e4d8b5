package dev.repeater.agent.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.agent.api.SubCall;
import dev.repeater.agent.api.Task;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.io.Output;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private static final byte[] MEBIBYTE = new byte[1 << 20];

  private final Bench bench = new Bench("sample=all").connect(Bench.rules());
  private final Task task = open();

  private Task open() {
    Task opened = bench.line.sampler.sample("http", Payload.TREE, "orders");
    opened.session().entry().end();
    return opened;
  }

  private Recording finish() {
    task.end();
    return bench.sent().get(0);
  }

  private static Output fill(Task owner, int mebibytes) {
    Output buffer = owner.session().buffer();
    for (int i = 0; i < mebibytes; i++) {
      buffer.write(MEBIBYTE, 0, MEBIBYTE.length);
    }
    return buffer;
  }

  private static SubCall ask(Task reader, String key) {
    SubCall call = reader.begin("config", Payload.TREE, "get", Effect.READ);
    call.request().text(key);
    return call;
  }

  private static void read(Task reader, String key, String value) {
    SubCall call = ask(reader, key);
    call.response().text(value);
    call.endRead();
  }

  @Test
  void aSessionClosesAndIsCountedWhenTheHeapRunsOutAsItEnds() {
    task.session()
        .onClose(
            () -> {
              throw new OutOfMemoryError();
            });

    task.end();

    assertThat(bench.counts.snapshot()).containsEntry("dropped.memory", 1L);
    assertThat(bench.line.idle()).isTrue();
  }

  @Test
  void aTaskThatOutlivesItsRecordingHoldsNoneOfIt() {
    List<WeakReference<Object>> parts =
        List.of(
            new WeakReference<>(fill(task, 1).array()),
            new WeakReference<>(
                task.session().state(StringBuilder.class, any -> new StringBuilder())));

    finish();
    System.gc();

    assertThat(parts).allMatch(part -> part.get() == null);
    assertThat(task.session().capturing()).isFalse();
  }

  @Test
  void aRecordingThatCannotBeEncodedIsCountedAndStopsNothing() {
    task.begin(null, Payload.TREE, "get", Effect.READ).end();
    task.end();
    open().end();

    assertThat(bench.sent()).hasSize(1);
    assertThat(bench.counts.snapshot()).containsEntry("dropped.plugin-error", 1L);
    assertThat(bench.line.idle()).isTrue();
  }

  @Test
  void workThatOutlivesItsSessionMakesNoMoreTasks() {
    task.end();

    assertThat(task.fork()).isSameAs(task);
  }

  @Test
  void eachCapHasItsOwnReasonAndIsCountedWhileTheCallRunsOn() {
    fill(task, 6);
    Task wide = open();
    List.of(3, 3, 3).forEach(size -> fill(wide, size));
    Task chatty = open();
    for (int i = 0; i <= 10_000; i++) {
      ask(chatty, "key").end();
    }

    assertThat(bench.counts.snapshot())
        .containsEntry("sampled", 3L)
        .containsEntry("dropped.value-too-large", 1L)
        .containsEntry("dropped.too-large", 1L)
        .containsEntry("dropped.too-many-calls", 1L);
  }

  @Test
  void aDroppedRecordingGivesItsMemoryBackAtOnce() {
    Output first = fill(task, 3);
    List<Task> others = new ArrayList<>();
    while (!bench.counts.snapshot().containsKey("dropped.memory")) {
      others.add(open());
      fill(others.get(others.size() - 1), 3);
    }

    task.session().drop("client-gone");

    assertThat(first.array()).isEmpty();
    assertThat(fill(open(), 3).size()).isEqualTo(3 << 20);
  }

  @Test
  void aResponseThatGrowsAfterTheCloseLeavesTheRecordingIncomplete() {
    SubCall call = ask(task, "key");
    call.response().beginList().end();
    call.end();
    task.end();
    call.response().bytes(MEBIBYTE);

    assertThat(bench.sent().get(0).incomplete()).contains("after the recording had closed");
  }

  @Test
  void repeatedReadsAreStoredOnceForEachTaskAndValue() {
    List.of("on", "on", "off", "on", "on", "on")
        .forEach(
            value -> {
              read(task, "flag", value);
              read(task, "name", "shop");
            });
    Task other = task.fork();
    read(other, "name", "shop");
    other.end();

    assertThat(finish().calls())
        .extracting(call -> call.response().tree().text() + call.times())
        .containsExactly("on2", "shop6", "off1", "on3", "shop1");
  }

  @Test
  void repeatsCountAgainstNoCap() {
    String large = "x".repeat(1000);
    for (int i = 0; i < 30_000; i++) {
      read(task, "key", large);
    }

    assertThat(finish().calls()).singleElement().matches(call -> call.times() == 30_000);
  }

  @Test
  void anEqualVersionSparesWritingTheResponse() {
    List<String> written = new ArrayList<>();
    for (String value : List.of("a", "a", "b", "a", "a")) {
      SubCall call = ask(task, "key");
      if (!call.repeats(value)) {
        written.add(value);
        call.response().text(value);
        call.endRead();
      }
    }

    assertThat(written).containsExactly("a", "b", "a");
    assertThat(finish().calls()).extracting(call -> call.times()).containsExactly(2, 1, 2);
  }
}
