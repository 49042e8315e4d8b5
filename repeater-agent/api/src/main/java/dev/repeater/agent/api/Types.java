package dev.repeater.agent.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Chooses classes by their binary names, such as {@code java.util.Map$Entry}. */
public final class Types {
  private final Set<String> names;
  private final boolean subtypes;

  private Types(String[] names, boolean subtypes) {
    this.names = Collections.unmodifiableSet(new HashSet<>(Arrays.asList(names)));
    this.subtypes = subtypes;
  }

  public static Types named(String... names) {
    return new Types(names, false);
  }

  /** Chooses the named types and all that extend or implement them. */
  public static Types subtypesOf(String... names) {
    return new Types(names, true);
  }

  public Set<String> names() {
    return names;
  }

  public boolean includesSubtypes() {
    return subtypes;
  }
}
