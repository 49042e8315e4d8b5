package dev.repeater.plugin.ambient;

import static java.util.Objects.requireNonNull;

import dev.repeater.agent.api.Agent;
import dev.repeater.agent.api.Hook;
import dev.repeater.agent.api.Invocation;
import dev.repeater.agent.api.Task;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The methods of the JDK's random generators. The real call always runs, and so refuses bad bounds
 * as it would.
 */
final class RandomHook implements Hook {
  private final Agent agent;

  RandomHook(Agent agent) {
    this.agent = agent;
  }

  /** A subclass may build one draw from others. */
  @Override
  public boolean before(Invocation call) {
    call.own();
    return true;
  }

  @Override
  public void after(Invocation call) {
    if (call.thrown() != null) {
      return;
    }
    Chance chance = new Chance(Draws.of(call.task()), call.callSite());
    Object real = call.method().equals("nextBytes") ? call.argument(0) : call.result();
    if (real instanceof byte[]) {
      chance.fill((byte[]) real);
    } else if (real instanceof Boolean) {
      call.returns(chance.flip((Boolean) real));
    } else if (real instanceof BigInteger) {
      call.returns(chance.big((BigInteger) real, number(call, 0).intValue()));
    } else if (real instanceof Number) {
      call.returns(replace(call, (Number) real, chance));
    } else if (real != null) {
      call.returns(follow(call, real, chance));
    }
  }

  private static Object replace(Invocation call, Number real, Chance chance) {
    if (call.method().equals("nextExponential")) {
      return chance.distributed(
          "exponential", real.doubleValue(), random -> -Math.log(1 - random.nextDouble()));
    }
    if (call.method().equals("nextGaussian")) {
      double mean = call.argumentCount() == 0 ? 0 : number(call, 0).doubleValue();
      double spread = call.argumentCount() == 0 ? 1 : number(call, 1).doubleValue();
      return chance.distributed(
          "gaussian", real.doubleValue(), random -> mean + spread * random.nextGaussian());
    }
    Bounds bounds = new Bounds(call, call.argumentCount());
    if (real instanceof Integer) {
      return bounds.nextInt(chance, real.intValue());
    }
    if (real instanceof Long) {
      return bounds.nextLong(chance, real.longValue());
    }
    double fraction = bounds.nextDouble(chance, real.doubleValue());
    if (real instanceof Float) {
      // Rounding must not reach the bound.
      return Math.min((float) fraction, Math.nextDown(bounds.bound.floatValue()));
    }
    return fraction;
  }

  /** Draws a stream's values as they are used, so an endless one works too. */
  @SuppressWarnings("ReferenceEquality") // A task is its identity.
  private Object follow(Invocation call, Object stream, Chance chance) {
    Bounds bounds = new Bounds(call, call.argumentCount() < 2 ? 0 : 2);
    Task task = call.task();
    BooleanSupplier ours = () -> agent.task() == task;
    if (stream instanceof IntStream) {
      return ((IntStream) stream).map(n -> ours.getAsBoolean() ? bounds.nextInt(chance, n) : n);
    }
    if (stream instanceof LongStream) {
      return ((LongStream) stream).map(n -> ours.getAsBoolean() ? bounds.nextLong(chance, n) : n);
    }
    return ((DoubleStream) stream).map(n -> ours.getAsBoolean() ? bounds.nextDouble(chance, n) : n);
  }

  private static Number number(Invocation call, int index) {
    return (Number) requireNonNull(call.argument(index));
  }

  /** A call's last arguments: none, a bound, or an origin and a bound. */
  private static final class Bounds {
    private final boolean given;
    private final Number origin;
    final Number bound;

    Bounds(Invocation call, int count) {
      given = count > 0;
      origin = count == 2 ? number(call, call.argumentCount() - 2) : Integer.valueOf(0);
      bound = given ? number(call, call.argumentCount() - 1) : Integer.valueOf(1);
    }

    int nextInt(Chance chance, int real) {
      return (int) whole(chance, real, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    long nextLong(Chance chance, long real) {
      return whole(chance, real, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    double nextDouble(Chance chance, double real) {
      return chance.fraction(real, origin.doubleValue(), bound.doubleValue());
    }

    private long whole(Chance chance, long real, long least, long most) {
      return given
          ? chance.whole(real, origin.longValue(), bound.longValue() - 1)
          : chance.whole(real, least, most);
    }
  }
}
