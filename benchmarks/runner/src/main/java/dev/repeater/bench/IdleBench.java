package dev.repeater.bench;

import dev.repeater.harness.RealServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What requests that are not sampled pay. Two processes with no agent differ by more than that, as
 * their JIT compilers decide differently, so each setup is measured in many.
 */
final class IdleBench {
  private static final int GENERATIONS = 8;
  private static final int ROUNDS = 9;

  private final List<Setup> setups;

  IdleBench(RealServer server) {
    setups = List.of(Setup.NO_AGENT, Setup.notSampling(server), Setup.defaults(server));
  }

  void run() throws IOException {
    Ratios cpu = new Ratios(setups);
    for (int generation = 0; generation < GENERATIONS; generation++) {
      List<Service> services = new ArrayList<>();
      try {
        setups.forEach(setup -> services.add(setup.start()));
        Service.warmUp(services);
        List<Series> micros = Stream.generate(Series::new).limit(setups.size()).toList();
        for (int round = 0; round < ROUNDS; round++) {
          for (int i : cpu.order(round)) {
            micros.get(i).add(services.get(i).cpuMicrosOfRound(() -> {}));
          }
        }
        cpu.add(micros.stream().mapToDouble(Series::median).toArray());
      } finally {
        services.forEach(Service::close);
      }
    }
    cpu.print("CPU per request, us", "+2%");
  }
}
