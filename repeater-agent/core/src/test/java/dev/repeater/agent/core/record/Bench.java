package dev.repeater.agent.core.record;

import dev.repeater.agent.api.Entrance;
import dev.repeater.agent.api.Task;
import dev.repeater.agent.core.option.OptionException;
import dev.repeater.agent.core.option.Options;
import dev.repeater.agent.core.session.Sessions;
import dev.repeater.agent.core.status.Counts;
import dev.repeater.agent.core.status.Identity;
import dev.repeater.agent.core.status.Log;
import dev.repeater.model.Payload;
import dev.repeater.model.Recording;
import dev.repeater.model.RecordingFormat;
import dev.repeater.model.link.Batch;
import dev.repeater.model.link.Recordings;
import dev.repeater.model.link.Settings;
import dev.repeater.model.settings.EndpointPattern;
import dev.repeater.model.settings.EndpointRule;
import dev.repeater.model.settings.Sampling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A real recorder, with a test in the place of both the container and the console. */
final class Bench implements Admission {
  final Counts counts = new Counts();
  final Line line;
  final Entrance entrance;
  String context = "";
  long nanos;

  private final Queue<Recordings> arrived = new ArrayDeque<>();

  Bench(String arguments) {
    try {
      Options options = Options.parse("app=shop,build=one,token=t," + arguments, Map.of());
      Log log = new Log(System.err);
      line =
          new Line(options, new Identity(options), new Sessions(), counts, log, this, () -> nanos);
    } catch (OptionException e) {
      throw new AssertionError(e);
    }
    entrance = line.sampler.entrance("http", Payload.TREE);
  }

  @Override
  public boolean admits() {
    return true;
  }

  @Override
  public Task admit(Task task) {
    return task;
  }

  static List<EndpointPattern> patterns(String... texts) {
    return Stream.of(texts).map(EndpointPattern::parse).toList();
  }

  /** Takes rules such as {@code /orders/**=5%}. */
  static Settings.Builder rules(String... texts) {
    return Settings.builder()
        .endpoints(
            Stream.of(texts)
                .map(text -> text.split("=", 2))
                .map(at -> new EndpointRule(EndpointPattern.parse(at[0]), Sampling.parse(at[1])))
                .toList());
  }

  Bench connect(Settings.Builder settings) {
    line.configure(settings.build());
    line.outbox.use(message -> arrived.add((Recordings) message));
    return this;
  }

  void get(String path, String template) {
    get(path, task -> entrance.routed("", template));
  }

  void get(String path, int status) {
    get(path, task -> entrance.unrouted(status, false));
  }

  /** Serves a request. The handler gets null if it is not captured. */
  void get(String path, Consumer<Task> handler) {
    Task task = entrance.arrive("GET", context, path);
    handler.accept(task);
    if (task != null) {
      task.session().entry().request().text(path);
      task.session().entry().end();
      task.end();
    }
  }

  /** Returns what has been sent since the last look. */
  List<Recording> sent() {
    List<Recording> recordings = new ArrayList<>();
    line.tick(true);
    for (Recordings batch = arrived.poll(); batch != null; batch = arrived.poll()) {
      Batch.unpack(batch.packed()).forEach(bytes -> recordings.add(RecordingFormat.decode(bytes)));
      line.outbox.acknowledge(batch.number());
    }
    return recordings;
  }

  List<String> sentPaths() {
    return sent().stream().map(recording -> recording.entry().request().tree().text()).toList();
  }

  List<String> sentEndpoints() {
    return sent().stream().map(Recording::endpoint).toList();
  }
}
