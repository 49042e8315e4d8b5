package dev.repeater.replay.engine;

import dev.repeater.model.Call;
import dev.repeater.model.Effect;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingIds;
import dev.repeater.model.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Records one process of the application, in memory. */
final class Tape implements Library {
  final NavigableMap<String, Recording> recordings = new ConcurrentSkipListMap<>();
  final AtomicInteger indexed = new AtomicInteger();
  private final Workflows application = new Workflows();
  private long micros;

  static Call.Builder call(String statement, String argument) {
    Value request = Value.object().with("params", Value.list(Value.of(argument)));
    return Call.builder("sql", statement, Payload.of(Payload.SQL, request))
        .effect(statement.startsWith("select") ? Effect.READ : Effect.WRITE);
  }

  static Payload text(String text) {
    return Payload.of(Payload.TREE, Value.of(text));
  }

  String record(String endpoint, String name) {
    List<Call> calls = new ArrayList<>();
    String answer =
        application.serve(
            endpoint,
            name,
            (statement, argument) -> {
              calls.add(call(statement, argument).response(text("model of " + argument)).build());
              return "model of " + argument;
            });
    Call entry = Call.builder("test", endpoint, text(name)).response(text(answer)).build();
    String id = RecordingIds.of(++micros, 1);
    recordings.put(id, Recording.builder(id, "app", entry).instance("one").calls(calls).build());
    return id;
  }

  List<String> record(String endpoint, String name, int count) {
    return Stream.generate(() -> record(endpoint, name)).limit(count).toList();
  }

  String recordFirst(String endpoint, String name) {
    String id = record(endpoint, name);
    recordings.put(id, recordings.get(id).toBuilder().first(true).build());
    return id;
  }

  @Override
  public Optional<Recording> load(String id) {
    return Optional.ofNullable(recordings.get(id));
  }

  @Override
  public List<String> firsts(String instance, String before, int limit) {
    return recordings.headMap(before).values().stream()
        .filter(Recording::first)
        .map(Recording::id)
        .limit(limit)
        .toList();
  }

  @Override
  public List<String> around(String id, int upTo, int after) {
    indexed.incrementAndGet();
    return List.copyOf(recordings.keySet());
  }
}
