package dev.repeater.replay.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.link.Attempt;
import dev.repeater.model.link.MessageFormat;
import dev.repeater.model.link.Mode;
import dev.repeater.model.link.Outcomes;
import dev.repeater.model.link.Replay;
import dev.repeater.model.value.Value;
import dev.repeater.replay.result.Reports;
import dev.repeater.replay.result.RunView;
import dev.repeater.storage.Storage;
import dev.repeater.storage.bus.Topic;
import dev.repeater.storage.embedded.EmbeddedStorage;
import dev.repeater.storage.metadata.Activity;
import dev.repeater.storage.metadata.Presence;
import dev.repeater.storage.metadata.Run;
import dev.repeater.storage.metadata.RunState;
import dev.repeater.storage.recording.RecordingSummary;
import dev.repeater.storage.recording.StoredRecording;
import dev.repeater.storage.result.Verdict;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsTest {
  private static final String APP = "shop";
  private static final Instant NOW = Instant.parse("2027-01-02T10:00:00Z");

  private final AtomicInteger answersLeft = new AtomicInteger(Integer.MAX_VALUE);
  private Storage storage;
  private Runs runs;

  @BeforeEach
  void startWithOneAgent(@TempDir Path folder) {
    storage = EmbeddedStorage.open(folder.resolve("data"));
    runs = new Runs(storage, Clock.fixed(NOW, ZoneOffset.UTC));
    storage
        .metadata()
        .agents()
        .put(
            new Presence(
                APP,
                "i",
                "link",
                "test",
                "b",
                Mode.REPLAY,
                "h",
                7,
                "17",
                "1",
                true,
                Activity.NONE,
                NOW));
    storage
        .bus()
        .subscribe(
            Topic.COMMANDS, commands -> commands.forEach(c -> answer(storage.sealer().open(c))));
  }

  @AfterEach
  void stop() {
    runs.close();
    storage.close();
  }

  @Test
  void aSelectionOfSeveralPagesIsReplayedWhole() {
    storage.recordings().put(IntStream.range(0, 5100).mapToObj(i -> stored(i, true)).toList());
    RunView run = awaitEnd(runs.start(APP, RunRequest.EVERYTHING));
    assertThat(run)
        .extracting(RunView::verdict, RunView::total, RunView::passed)
        .containsExactly(Verdict.PASSED, 5100L, 5100L);
  }

  @Test
  void aDamagedRecordingIsUnjudgedAndTheRestAreReplayed() {
    storage.recordings().put(List.of(stored(0, false), stored(1, true)));
    RunView run = awaitEnd(runs.start(APP, RunRequest.EVERYTHING));
    assertThat(run)
        .extracting(RunView::verdict, RunView::passed)
        .containsExactly(Verdict.UNJUDGED, 1L);
    assertThat(run.groups().get(0).title()).startsWith("The recording cannot be read");
  }

  @Test
  void aStoppingServerAbortsItsRunsAndKeepsTheirResults() {
    storage.recordings().put(IntStream.range(0, 3).mapToObj(i -> stored(i, true)).toList());
    answersLeft.set(2);
    Run started = runs.start(APP, new RunRequest(null, null, null, null, 1, 600, null));
    await().atMost(Duration.ofMinutes(2)).until(() -> answersLeft.get() < 0);
    runs.close();
    RunView run = awaitEnd(started);
    assertThat(run)
        .extracting(RunView::state, RunView::verdict, RunView::passed)
        .containsExactly(RunState.ABORTED, Verdict.UNJUDGED, 2L);
    assertThat(run.error()).startsWith("The server stopped");
    assertThatThrownBy(() -> runs.start(APP, RunRequest.EVERYTHING)).isInstanceOf(RunRefused.class);
  }

  private RunView awaitEnd(Run run) {
    Reports reports = new Reports(storage);
    return await()
        .atMost(Duration.ofMinutes(3))
        .until(
            () -> reports.view(reports.find(APP, run.id()).orElseThrow()),
            view -> view.finishedAt() != null);
  }

  private void answer(byte[] command) {
    Attempt attempt = ((Replay) MessageFormat.decode(command)).attempts().get(0);
    Recording recording = attempt.recording();
    Outcome same = new Outcome(attempt.id(), recording.id(), recording.entry(), List.of(), null);
    if (answersLeft.decrementAndGet() >= 0) {
      byte[] message = MessageFormat.encode(new Outcomes(List.of(same)));
      storage.bus().publish(Topic.OUTCOMES, List.of(storage.sealer().seal(APP, "i", message)));
    }
  }

  private StoredRecording stored(int number, boolean sound) {
    String id = RecordingIds.of(NOW.toEpochMilli() * 1000 + number, 1);
    Payload payload = Payload.of(Payload.TREE, Value.of(number));
    Recording recording =
        Recording.builder(id, APP, Call.builder("test", "e", payload).response(payload).build())
            .build();
    return new StoredRecording(
        new RecordingSummary(id, APP, "e", "test", "b", "", null, 1, 0, false, null),
        storage
            .sealer()
            .seal(APP, id, sound ? RecordingFormat.encode(recording) : new byte[] {'R', 1}));
  }
}
