package dev.repeater.diff.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Match;
import dev.repeater.model.Outcome;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.value.Value;
import dev.repeater.payload.ValueJson;
import java.util.ArrayList;
import java.util.List;

/** A recording and its replay, written call by call. JSON has single quotes. */
final class Scene {
  private final List<Call> recorded = new ArrayList<>();
  private final List<Call> replayed = new ArrayList<>();
  private String endpoint = "POST /orders";
  private Payload before = response(200, "{}", "{}");
  private Payload after = before;
  private Payload thrownBefore;
  private Payload thrownAfter;

  static Value json(String text) {
    return ValueJson.read(text.replace('\'', '"')).orElseThrow();
  }

  static Call sql(String statement, String params) {
    Payload request = Payload.of(Payload.SQL, json("{'params':[" + params + "]}"));
    return Call.builder("sql", statement, request)
        .effect(statement.startsWith("select") ? Effect.READ : Effect.WRITE)
        .site("Shop.place(Shop.java:7)")
        .build();
  }

  static Payload response(int status, String headers, String body) {
    return Payload.of(
        Payload.HTTP,
        Value.object()
            .with("status", Value.of(status))
            .with("headers", json(headers).with("content-type", json("['application/json']")))
            .with("body", Value.of(body.replace('\'', '"').getBytes(UTF_8))));
  }

  Scene at(String name) {
    endpoint = name;
    return this;
  }

  Scene same(Call call) {
    replayed.add(call.toBuilder().match(Match.EXACT).matched(recorded.size()).build());
    return unused(call);
  }

  Scene changed(String statement, String recordedParams, String replayedParams) {
    Call call = sql(statement, replayedParams);
    replayed.add(call.toBuilder().match(Match.CHANGED).matched(recorded.size()).build());
    return unused(sql(statement, recordedParams));
  }

  /** Replays the recorded call at a position. */
  Scene repeats(int position) {
    replayed.add(recorded.get(position).toBuilder().match(Match.EXACT).matched(position).build());
    return this;
  }

  Scene unused(Call call) {
    recorded.add(call);
    return this;
  }

  Scene extra(Call call, Match match) {
    replayed.add(call.toBuilder().match(match).build());
    return this;
  }

  Scene answers(Payload recordedResponse, Payload replayedResponse) {
    before = recordedResponse;
    after = replayedResponse;
    return this;
  }

  Scene bodies(String recordedBody, String replayedBody) {
    return answers(response(200, "{}", recordedBody), response(200, "{}", replayedBody));
  }

  Scene crashes() {
    after = response(500, "{}", "{'error':'oops'}");
    return extra(sql("ROLLBACK", ""), Match.UNMATCHED);
  }

  Scene errors(String recordedError, String replayedError) {
    thrownBefore = recordedError == null ? null : Payload.of(Payload.TREE, json(recordedError));
    thrownAfter = Payload.of(Payload.TREE, json(replayedError));
    return this;
  }

  Recording recording() {
    return Recording.builder(RecordingIds.of(1, 1), "shop", entry(before, thrownBefore))
        .calls(recorded)
        .build();
  }

  Outcome outcome() {
    return new Outcome("1", recording().id(), entry(after, thrownAfter), replayed, null);
  }

  Judgement judge() {
    return Judge.judge(recording(), outcome());
  }

  List<String> causes() {
    return judge().causes().stream().map(Finding::title).toList();
  }

  private Call entry(Payload response, Payload error) {
    Payload request = Payload.of(Payload.HTTP, json("{'form':{'password':['open-sesame']}}"));
    return Call.builder("http", endpoint, request).response(response).error(error).build();
  }
}
