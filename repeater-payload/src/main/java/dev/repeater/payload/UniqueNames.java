package dev.repeater.payload;

import java.util.HashMap;
import java.util.Map;

/** Tells repeats of a name apart, so that none is lost as a key: a, a#2, a#3. */
final class UniqueNames {
  private final Map<String, Integer> uses = new HashMap<>();

  String next(String name) {
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : next(name + "#" + use);
  }
}
