package dev.repeater.e2e.dice;

import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.random.RandomGenerator;

/** The endpoint that needs Java 17. */
final class Modern {
  private Modern() {}

  static Object draws(String unused) {
    RandomGenerator random = RandomGenerator.of("L64X128MixRandom");
    InstantSource source = InstantSource.system();
    return List.of(
        random.nextFloat(2, 3),
        random.nextLong(5, 5000),
        random.nextGaussian(10, 2),
        random.nextExponential(),
        source.instant(),
        source.withZone(ZoneOffset.UTC).millis());
  }
}
