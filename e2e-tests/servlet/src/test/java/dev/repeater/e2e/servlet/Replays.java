package dev.repeater.e2e.servlet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.value.Value;

/** What every test of a replay asserts. */
final class Replays {
  private Replays() {}

  /** The recording holds what the client got, and replays to an equal entry. */
  static void assertFaithful(RecordAndReplay pair, RecordAndReplay.Exchange exchange) {
    Value recorded = exchange.recording().entry().response().tree();
    assertThat(recorded.get("status").number().intValue())
        .isEqualTo(exchange.response().statusCode());
    assertThat(recorded.get("body").bytes()).isEqualTo(exchange.response().body());
    assertEqual(pair, exchange.recording());
  }

  static void assertEqual(RecordAndReplay pair, Recording recording) {
    assertThat(recording.incomplete()).isNull();
    Outcome outcome = pair.replay(recording);
    assertThat(outcome.problem() == null ? null : outcome.problem().detail()).isNull();
    Call recorded = recording.entry();
    Call replayed = outcome.entry();
    assertThat(RecordAndReplay.body(replayed)).isEqualTo(RecordAndReplay.body(recorded));
    assertThat(replayed.response().tree()).isEqualTo(recorded.response().tree());
    assertThat(replayed.request().tree()).isEqualTo(recorded.request().tree());
    assertThat(replayed.error()).isEqualTo(recorded.error());
    assertThat(replayed.operation()).isEqualTo(recorded.operation());
  }

  static Recording withRequest(Recording recording, Value request) {
    Call entry = recording.entry().toBuilder().request(Payload.of(Payload.HTTP, request)).build();
    return recording.toBuilder().entry(entry).build();
  }
}
