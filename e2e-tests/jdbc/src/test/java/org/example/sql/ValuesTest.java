package org.example.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.example.sql.Builds.body;
import static org.example.sql.Builds.faithful;

import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Builds.class)
class ValuesTest {
  @Test
  void everyGetterGivesWhatItGave() {
    assertThat(body(faithful("values/getters")))
        .contains("价格", "9007199254740993", "1234567890123456789012.50", "23:59:58.123456789")
        .contains("[null, 0, true, 0, 0, null, 0.0, 0.0, false, true, null");
  }

  @Test
  void getObjectGivesTheRecordedClasses() {
    assertThat(body(faithful("values/objects")))
        .contains(
            "Integer[1]", "Float[0.1]", "Timestamp[", "UUID[", "INTEGERInteger[1][1, null, 3]");
  }

  @Test
  void metadataAndTheDriversOwnColumnNamesReplay() {
    assertThat(body(faithful("values/metadata")))
        .isEqualTo("[[COST, PRICE, DECIMAL, java.math.BigDecimal, 8, 2, PET, 1, 12.50]]");
  }

  @Test
  void metadataFollowsAColumnThatChanges() {
    assertThat(body(faithful("values/alteredColumn"))).isEqualTo("[1, 2]");
  }

  @Test
  void boundValuesAreRecordedAsTheyWereWhenBound() {
    Value params = faithful("values/binds").calls().get(0).request().tree().get("params");

    assertThat(params.toString())
        .startsWith(
            "[2024-01-02T03:04:05.000000006Z, 1 bytes, 2024-01-02T03:04:05Z[UTC], 12.50, null, 0.1, 2024-01-02,")
        .contains("items=[1, 2]");
    assertThat(params.items().get(0).type()).isEqualTo("timestamp");
  }

  @Test
  void lobsAndStreamsReplayEvenWhenReadAfterTheirRow() {
    assertThat(body(faithful("values/readLobs"))).isEqualTo("[[80000, bab, true, true]]abab");
  }

  @Test
  void boundStreamsAndLobsReachTheDatabaseAndTheRecording() {
    Recording recording = faithful("values/writeLobs");

    assertThat(body(recording)).isEqualTo("[stream读者, blobclob]");
    assertThat(recording.calls().get(0).request().tree().get("batch").items())
        .containsExactly(
            Value.list(Value.of("stream".getBytes(UTF_8)), Value.of("读者")),
            Value.list(
                Value.of("blob".getBytes(UTF_8)).typed("blob"), Value.of("clob").typed("clob")));
  }

  @Test
  void aScrolledResultReplays() {
    assertThat(body(faithful("values/scroll")))
        .isEqualTo("[true, Kit, true, Rex, true, 3, Tom, true, Kit, false]");
  }
}
