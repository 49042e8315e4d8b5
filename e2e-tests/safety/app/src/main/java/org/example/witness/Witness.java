package org.example.witness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Given once before Repeater and once after it, it sees each class's bytes go in and come out. It
 * changes and retransforms nothing, and prints a report for each byte on standard input.
 */
public final class Witness implements ClassFileTransformer {
  private static final Map<String, Integer> ORIGINAL = new ConcurrentHashMap<>();
  private static final Map<String, Integer> LATEST_OF_WOVEN = new ConcurrentHashMap<>();

  private final boolean first;

  private Witness(boolean first) {
    this.first = first;
  }

  public static void premain(String place, Instrumentation instrumentation) {
    Witness witness = new Witness(place.equals("before"));
    instrumentation.addTransformer(witness, true);
    if (witness.first) {
      Thread reporter = new Thread(() -> reportOnRequest(instrumentation), "witness");
      reporter.setDaemon(true);
      reporter.start();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null || name.startsWith("dev/repeater/")) {
      return null;
    }
    // No string concatenation, lambda or regex: they would load classes from inside a transformer.
    String key = name.concat("@").concat(Integer.toHexString(System.identityHashCode(loader)));
    if (first) {
      ORIGINAL.putIfAbsent(key, Arrays.hashCode(bytes));
    } else if (LATEST_OF_WOVEN.containsKey(key)
        || new String(bytes, ISO_8859_1).contains("repeater/agent/bridge/Bridge")) {
      LATEST_OF_WOVEN.put(key, Arrays.hashCode(bytes));
    }
    return null;
  }

  private static void reportOnRequest(Instrumentation instrumentation) {
    try {
      for (int number = 1; System.in.read() >= 0; number++) {
        System.gc();
        System.out.printf(
            "witness %d: woven=%d changed=%s loaders=%d threads=%s files=%d%n",
            number,
            LATEST_OF_WOVEN.size(),
            changed(),
            loaders(instrumentation),
            threads(),
            Objects.requireNonNull(new File("/dev/fd").list()).length);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> changed() {
    Set<String> changed = new TreeSet<>(LATEST_OF_WOVEN.keySet());
    changed.removeIf(key -> Objects.equals(LATEST_OF_WOVEN.get(key), ORIGINAL.get(key)));
    return changed;
  }

  private static int loaders(Instrumentation instrumentation) {
    Set<ClassLoader> loaders = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      ClassLoader loader = type.getClassLoader();
      if (loader != null && loader.getClass().getName().startsWith("dev.repeater.")) {
        loaders.add(loader);
      }
    }
    return loaders.size();
  }

  private static Set<String> threads() {
    Set<String> names = new TreeSet<>();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().matches("repeater.*|globalEventExecutor.*")) {
        names.add(thread.getName());
      }
    }
    return names;
  }
}
