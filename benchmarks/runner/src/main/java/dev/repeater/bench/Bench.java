package dev.repeater.bench;

import dev.repeater.harness.Jvm;
import dev.repeater.harness.RealServer;
import java.io.IOException;
import java.nio.file.Path;

/** Runs one benchmark against a real server. Arguments: its name, and an empty data folder. */
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) throws IOException {
    System.out.printf(
        "%s: Java %s, %d cores%n",
        arguments[0], Runtime.version(), Runtime.getRuntime().availableProcessors());
    try (RealServer server =
        new RealServer(Path.of(arguments[1]), Jvm.Builder::productionDefaults)) {
      switch (arguments[0]) {
        case "agent" -> new AgentBench(server).run();
        case "idle" -> new IdleBench(server).run();
        case "start" -> new StartBench(server).run();
        case "replay" -> new ReplayBench(server).run();
        default -> throw new IllegalArgumentException("no benchmark is named " + arguments[0]);
      }
    }
  }
}
