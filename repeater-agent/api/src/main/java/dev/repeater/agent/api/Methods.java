package dev.repeater.agent.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses methods by name and parameters. Bridge methods are chosen only on request. */
public final class Methods {
  private final Set<String> names;
  private final Predicate<List<String>> parameters;
  private final boolean bridges;

  private Methods(Set<String> names, Predicate<List<String>> parameters, boolean bridges) {
    this.names = names;
    this.parameters = parameters;
    this.bridges = bridges;
  }

  public static Methods named(String... names) {
    return new Methods(
        Collections.unmodifiableSet(new HashSet<>(Arrays.asList(names))), any -> true, false);
  }

  /**
   * Keeps the methods with exactly these parameter types, spelled as {@code byte[]} or {@code
   * java.lang.String}.
   */
  public Methods taking(String... types) {
    return where(Arrays.asList(types)::equals);
  }

  /** Keeps the methods whose parameter types pass a test. */
  public Methods where(Predicate<List<String>> test) {
    return new Methods(names, parameters.and(test), bridges);
  }

  /**
   * Chooses bridge methods too. A mock needs them where a library narrows an interface's return
   * type to a class of its own.
   */
  public Methods withBridges() {
    return new Methods(names, parameters, true);
  }

  public boolean includesBridges() {
    return bridges;
  }

  public Set<String> names() {
    return names;
  }

  public boolean accepts(String name, List<String> parameterTypes) {
    return names.contains(name) && parameters.test(parameterTypes);
  }
}
