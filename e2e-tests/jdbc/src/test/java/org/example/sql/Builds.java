package org.example.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Recording;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The two JVMs that all tests share. After each test, the new build's database has run nothing. */
final class Builds implements AfterEachCallback {
  static final RecordAndReplay PAIR =
      new RecordAndReplay(
          Jvm.main(SqlApp.class).flags("-Xmx128m"),
          Jvm.main(SqlApp.class).flags("-Dnew-build=true"));

  private static final Recording WITNESS = PAIR.record("/witness");

  @Override
  public void afterEach(ExtensionContext context) {
    assertThat(ask(WITNESS)).as("statements run during replays").isEqualTo("0");
  }

  static String get(Jvm jvm, String path) {
    return new String(
        PAIR.send(HttpRequest.newBuilder(RecordAndReplay.uri(jvm, path))).body(), UTF_8);
  }

  /** Returns the new build's own answer to a request about its state. */
  static String ask(Recording question) {
    return RecordAndReplay.body(PAIR.replay(question).entry());
  }

  static Recording record(String scenario) {
    Recording recording =
        PAIR.record("/" + scenario + (scenario.contains("?") ? "" : "?pool=hikari"));
    assertThat(recording.entry().response().tree().get("status").number().intValue())
        .as(body(recording))
        .isEqualTo(200);
    return recording;
  }

  /** Records a scenario, and checks that it replays to the same answer by the same calls. */
  static Recording faithful(String scenario) {
    Recording recording = record(scenario);
    assertFaithful(recording);
    return recording;
  }

  static void assertFaithful(Recording recording) {
    assertThat(recording.incomplete()).isNull();
    Outcome outcome = PAIR.replay(recording);
    assertThat(outcome.problem() == null ? null : outcome.problem().detail()).isNull();
    assertThat(RecordAndReplay.body(outcome.entry())).isEqualTo(body(recording));
    assertThat(operations(outcome.calls())).isEqualTo(operations(recording.calls()));
    assertThat(outcome.calls())
        .allSatisfy(call -> assertThat(call.match()).as(call.operation()).isEqualTo(Match.EXACT));
  }

  static String body(Recording recording) {
    return RecordAndReplay.body(recording.entry());
  }

  static List<Call> judged(List<Call> calls) {
    return calls.stream().filter(call -> call.effect() != Effect.HOUSEKEEPING).toList();
  }

  static List<String> operations(List<Call> calls) {
    return judged(calls).stream().map(Call::operation).toList();
  }
}
