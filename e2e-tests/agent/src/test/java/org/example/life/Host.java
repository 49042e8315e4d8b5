package org.example.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repeater.harness.Caller;
import dev.repeater.harness.Jvm;
import dev.repeater.harness.RecordAndReplay;
import dev.repeater.harness.TestConsole;
import dev.repeater.model.Recording;
import java.net.http.HttpRequest;
import java.util.function.BiFunction;

/** A {@link LifeApp} and its console. */
record Host(Jvm jvm, TestConsole console) implements AutoCloseable {
  static Host start(BiFunction<Jvm.Builder, TestConsole, Jvm.Builder> setUp) {
    TestConsole console = new TestConsole();
    return new Host(setUp.apply(Jvm.main(LifeApp.class), console).start(), console);
  }

  static Host withAgent(String options) {
    return start((jvm, console) -> console.attach(jvm, options));
  }

  String get(String path) {
    return new String(Caller.send(request(path)).body(), UTF_8);
  }

  Recording record(String path) {
    return Caller.record(console, request(path)).recording();
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(RecordAndReplay.uri(jvm, path));
  }

  @Override
  public void close() {
    jvm.close();
    console.close();
  }
}
