package dev.repeater.agent.core.weave;

import java.io.Serializable;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The code that the tests weave. */
@SuppressWarnings("JavaUtilDate") // Its constructor is under test.
final class Specimens {
  static final Class<?>[] ALL = Specimens.class.getNestMembers();
  static final long LOADED_AT = clock();
  static final Supplier<Instant> NOW = Instant::now;

  private Specimens() {}

  static long add(int a, long b, String label) {
    a += label.length();
    b += a;
    label = null;
    return label == null ? b : 0;
  }

  static String guarded(boolean fail) {
    try {
      return parse(fail ? "x" : "1") + "";
    } catch (RuntimeException e) {
      return "caught";
    }
  }

  static int parse(String text) {
    return Integer.parseInt(text);
  }

  static synchronized double locked(Object lock, double value) {
    synchronized (lock) {
      return value * 2;
    }
  }

  static int nested(Runnable inside) {
    inside.run();
    return parse("5");
  }

  static String construct(int size) {
    return new Box(size).toString();
  }

  static String greetAll() {
    return new Polite().greet() + new Heir().greet() + new Plain().greet();
  }

  static long clock() {
    return System.currentTimeMillis();
  }

  static long loadedAt() {
    return LOADED_AT;
  }

  static List<Object> times() {
    LongSupplier lambda = () -> System.currentTimeMillis() + 1;
    Supplier<Date> constructor = Date::new;
    return List.of(lambda.getAsLong(), NOW.get(), constructor.get(), new Date(), new Stamp());
  }

  static UUID uuid(boolean high) {
    return new UUID(high ? 7 : 8, new Date().getTime());
  }

  static int roll(int bound) {
    SecureRandom random = new SecureRandom();
    IntUnaryOperator reference = random::nextInt;
    return new Random().nextInt(bound) + reference.applyAsInt(bound);
  }

  /** Holds a half-made object, a wide value and a handler across each call. */
  static String draw(Random first, Random second, long offset) {
    try {
      return new String(offset + first.nextLong(offset, offset + 1) + " " + second.nextInt(1));
    } catch (NullPointerException e) {
      return e.getMessage();
    }
  }

  static boolean toss(Random coin) {
    return coin.nextBoolean();
  }

  static Object serializable() {
    return (Supplier<Instant> & Serializable) Instant::now;
  }

  static void spin(int times) {
    for (int i = 0; i < times; i++) {
      wide(1000L + i, 0.5);
    }
  }

  static long wide(long a, double b) {
    return a + (long) b + System.currentTimeMillis();
  }

  interface Greeter {
    default String greet() {
      return "default ";
    }
  }

  static class Polite implements Greeter {}

  static class Plain {
    public String greet() {
      return "plain ";
    }
  }

  static class Heir extends Plain implements Greeter {}

  static class Stamp extends Date {}

  static class Box extends ArrayList<String> {
    Box(int size) {
      super(size > 5 ? 5 : size);
      size = 0;
      add("made" + size);
    }
  }

  static class NeverLoaded {
    Object anonymous =
        new Object() {
          @Override
          public String toString() {
            return "" + System.currentTimeMillis();
          }
        };

    long draws() {
      return System.currentTimeMillis();
    }

    long drawsNot() {
      return System.nanoTime();
    }
  }
}
