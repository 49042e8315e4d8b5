package dev.repeater.agent.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Chooses classes by their binary names, such as {@code java.util.Map$Entry}. */
public final class Types {
  private final Set<String> names;
  private final boolean subtypes;
  private final boolean endings;

  private Types(String[] names, boolean subtypes, boolean endings) {
    this.names = Collections.unmodifiableSet(new HashSet<>(Arrays.asList(names)));
    this.subtypes = subtypes;
    this.endings = endings;
  }

  public static Types named(String... names) {
    return new Types(names, false, false);
  }

  /** Chooses the named types and all that extend or implement them. */
  public static Types subtypesOf(String... names) {
    return new Types(names, true, false);
  }

  /**
   * Chooses the classes whose names end with one of these, and so a library's shaded copies too. An
   * ending holds a whole simple name. A JDK class that is chosen in this way is not loaded until
   * the application needs it.
   */
  public static Types endingWith(String... endings) {
    return new Types(endings, false, true);
  }

  public boolean namesAreEndings() {
    return endings;
  }

  /** Returns whether a class is chosen by its own name. */
  public boolean includes(String name) {
    if (!endings) {
      return names.contains(name);
    }
    for (String ending : names) {
      if (name.endsWith(ending)) {
        return true;
      }
    }
    return false;
  }

  public Set<String> names() {
    return names;
  }

  public boolean includesSubtypes() {
    return subtypes;
  }
}
