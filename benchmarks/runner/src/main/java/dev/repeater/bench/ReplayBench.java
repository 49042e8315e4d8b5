package dev.repeater.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.repeater.harness.Api;
import dev.repeater.harness.RealServer;
import java.util.Locale;
import java.util.Map;

/** A mocked run from store to verdict, beside the rate at which the application serves live. */
final class ReplayBench {
  private static final int RECORDINGS = 20_000;
  private static final int ROUNDS = 3;

  private final RealServer server;
  private final Api api;

  ReplayBench(RealServer server) {
    this.server = server;
    api = new Api(server, "reference");
  }

  void run() {
    try (Service old = new Service(jvm -> server.attach(jvm, "app=reference,sample=all"))) {
      old.load(RECORDINGS);
      api.awaitRecordings(RECORDINGS);
    }
    Series live = new Series();
    Series replayed = new Series();
    try (Service plain = new Service(jvm -> jvm);
        Service candidate = new Service(jvm -> server.attach(jvm, "app=reference,mode=replay"))) {
      System.out.printf(
          "The replaying process was ready in %.0f ms.%n", candidate.millisSinceLaunch());
      double coldLive = rate(() -> plain.load(RECORDINGS));
      double coldReplay = rate(this::replay);
      print(
          "New process",
          "%.0f".formatted(coldLive),
          "%.0f".formatted(coldReplay),
          coldReplay / coldLive);
      for (int round = 0; round < ROUNDS; round++) {
        live.add(rate(() -> plain.load(RECORDINGS)));
        replayed.add(rate(this::replay));
      }
      print("Warm process", live.spread(), replayed.spread(), replayed.median() / live.median());
    }
  }

  private void replay() {
    JsonNode run = api.run(Map.of());
    if (run.path("passed").asInt() != RECORDINGS) {
      throw new IllegalStateException("not every recording passed: " + run);
    }
  }

  private static double rate(Runnable work) {
    long before = System.nanoTime();
    work.run();
    return RECORDINGS / ((System.nanoTime() - before) / 1e9);
  }

  private static void print(String title, String live, String replayed, double ratio) {
    System.out.printf(
        Locale.ROOT,
        "%-14s live %s/s, replayed %s/s: %.2f of the live rate, target 0.50%n",
        title,
        live,
        replayed,
        ratio);
  }
}
