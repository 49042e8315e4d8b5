package dev.repeater.bench;

import dev.repeater.harness.RealServer;
import java.util.List;

/** How much later an application serves for having an agent. */
final class StartBench {
  private static final int ROUNDS = 15;

  private final List<Setup> setups;

  StartBench(RealServer server) {
    setups = List.of(Setup.NO_AGENT, Setup.defaults(server), Setup.openTelemetry());
  }

  void run() {
    Ratios open = new Ratios(setups);
    Ratios answered = new Ratios(setups);
    for (int round = 0; round < ROUNDS; round++) {
      double[] openMillis = new double[setups.size()];
      double[] answeredMillis = new double[setups.size()];
      for (int i : open.order(round)) {
        try (Service service = setups.get(i).start()) {
          openMillis[i] = service.millisSinceLaunch();
          service.load(Service.CONNECTIONS);
          answeredMillis[i] = service.millisSinceLaunch();
        }
      }
      open.add(openMillis);
      answered.add(answeredMillis);
    }
    open.print("Start-up, ms", "+15%");
    // Work that an agent only puts off would show here.
    answered.print("First answers, ms", "none");
  }
}
