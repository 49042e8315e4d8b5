package dev.repeater.plugin.ambient;

import dev.repeater.agent.api.CallSite;
import dev.repeater.model.value.Value;
import java.math.BigInteger;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * The random values of one site. Each method takes what was really drawn and returns what the
 * application is to see, which is always a value that the call could have returned.
 */
final class Chance {
  private final Draws draws;
  private final CallSite site;

  Chance(Draws draws, CallSite site) {
    this.draws = draws;
    this.site = site;
  }

  boolean flip(boolean real) {
    return draws
        .draw(
            "boolean", site, Value.of(real), any -> true, random -> Value.of(random.nextBoolean()))
        .bool();
  }

  /** Draws a whole number from {@code least} to {@code most}, both included. */
  long whole(long real, long least, long most) {
    return draws
        .draw(
            "integer",
            site,
            Value.of(real),
            value -> value.number().longValue() >= least && value.number().longValue() <= most,
            random -> Value.of(between(random, least, most)))
        .number()
        .longValue();
  }

  private static long between(Random random, long least, long most) {
    long count = most - least + 1;
    return count == 0
        ? random.nextLong()
        : least + Long.remainderUnsigned(random.nextLong(), count);
  }

  /** Draws a number from {@code origin} up to {@code bound}, which is excluded. */
  double fraction(double real, double origin, double bound) {
    return draws
        .draw(
            "fraction",
            site,
            Value.of(real),
            value -> value.number().doubleValue() >= origin && value.number().doubleValue() < bound,
            random -> {
              double share = random.nextDouble();
              double value = origin * (1 - share) + bound * share;
              return Value.of(Math.max(origin, Math.min(value, Math.nextDown(bound))));
            })
        .number()
        .doubleValue();
  }

  /** Draws from a distribution that has no bounds to keep. */
  double distributed(String name, double real, ToDoubleFunction<Random> sample) {
    return draws
        .draw(
            name,
            site,
            Value.of(real),
            any -> true,
            random -> Value.of(sample.applyAsDouble(random)))
        .number()
        .doubleValue();
  }

  /** Overwrites bytes that were really drawn. */
  void fill(byte[] real) {
    Value seen =
        draws.draw(
            "bytes",
            site,
            Value.of(real.clone()),
            value -> value.bytes().length == real.length,
            random -> {
              byte[] bytes = new byte[real.length];
              random.nextBytes(bytes);
              return Value.of(bytes);
            });
    System.arraycopy(seen.bytes(), 0, real, 0, real.length);
  }

  BigInteger big(BigInteger real, int bits) {
    Value seen =
        draws.draw(
            "big-integer",
            site,
            Value.of(real.toByteArray()),
            value -> new BigInteger(value.bytes()).bitLength() <= bits,
            random -> Value.of(new BigInteger(bits, random).toByteArray()));
    return new BigInteger(seen.bytes());
  }
}
