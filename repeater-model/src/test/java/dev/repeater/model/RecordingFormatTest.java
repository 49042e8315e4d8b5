package dev.repeater.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.repeater.model.io.FormatException;
import dev.repeater.model.io.Output;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecordingFormatTest {
  private static final byte[] ENCODED = RecordingFormat.encode(Samples.recording());

  @Test
  void everyFieldComesBack() {
    assertSame(RecordingFormat.decode(ENCODED), Samples.recording());
    assertSame(OutcomeFormat.decode(OutcomeFormat.encode(Samples.outcome())), Samples.outcome());
  }

  @Test
  void whatVersionOneStoredStillOpens() throws IOException {
    assertSame(RecordingFormat.decode(stored("recording-v1.bin")), Samples.recording());
    assertSame(OutcomeFormat.decode(stored("outcome-v1.bin")), Samples.outcome());
  }

  @Test
  void anUnknownSectionIsSkipped() {
    Output out = new Output().write(ENCODED, 0, ENCODED.length);
    int section = out.write(99).beginFrame();
    out.text("from a later release").endFrame(section);

    assertSame(RecordingFormat.decode(out.toByteArray()), Samples.recording());
  }

  @Test
  void aNewerVersionSaysToUpgrade() {
    byte[] newer = ENCODED.clone();
    newer[1] = 2;

    assertThatThrownBy(() -> RecordingFormat.decode(newer))
        .isInstanceOf(FormatException.class)
        .hasMessageContaining("version 2")
        .hasMessageContaining("upgrade");
  }

  @Property(seed = "1", tries = 3000)
  void damageIsOnlyEverAFormatException(@ForAll @IntRange(max = 9999) int place, @ForAll byte to) {
    byte[] damaged = ENCODED.clone();
    damaged[place % damaged.length] = to;

    Throwable thrown =
        catchThrowable(
            () -> RecordingFormat.decode(damaged).calls().forEach(call -> call.request().tree()));

    assertThat(thrown == null || thrown instanceof FormatException).as("threw %s", thrown).isTrue();
  }

  @Test
  void idsSortByTimeAndTellIt() {
    String earlier = RecordingIds.of(1_798_761_600_000_001L, -1);

    assertThat(earlier).isLessThan(RecordingIds.of(1_798_761_600_000_002L, 0));
    assertThat(RecordingIds.time(earlier)).isEqualTo(Instant.parse("2027-01-01T00:00:00.000001Z"));
  }

  private static byte[] stored(String name) throws IOException {
    try (InputStream in = RecordingFormatTest.class.getResourceAsStream("/" + name)) {
      return in.readAllBytes();
    }
  }

  private static void assertSame(Object actual, Object expected) {
    assertThat(actual)
        .usingRecursiveComparison()
        .withEqualsForType(Payload::equals, Payload.class)
        .isEqualTo(expected);
  }
}
