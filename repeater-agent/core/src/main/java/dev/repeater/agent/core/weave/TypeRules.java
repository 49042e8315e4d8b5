package dev.repeater.agent.core.weave;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the method rules that choose a loaded class, without trying each rule on each class. */
final class TypeRules {
  private final Map<String, List<Rule>> bySimpleName = new HashMap<>();
  private final Map<String, List<Rule>> bySupertype = new HashMap<>();

  TypeRules(List<Rule> rules) {
    for (Rule rule : rules) {
      // A rule for every class is no reason to read all of the JDK's at start-up.
      if (!rule.onCalls && !rule.internalNames.contains("java/lang/Object")) {
        for (String name : rule.types.names()) {
          rule.addTo(bySimpleName, simple(name));
          if (rule.types.includesSubtypes()) {
            rule.addTo(bySupertype, name);
          }
        }
      }
    }
  }

  Set<Rule> choosing(Class<?> type) {
    Set<Rule> chosen = new LinkedHashSet<>();
    List<Rule> namesakes = bySimpleName.get(simple(type.getName()));
    if (namesakes != null) {
      for (Rule rule : namesakes) {
        if (rule.types.includes(type.getName())) {
          chosen.add(rule);
        }
      }
    }
    addInherited(type, chosen);
    return chosen;
  }

  private void addInherited(@Nullable Class<?> type, Set<Rule> chosen) {
    if (type != null) {
      List<Rule> rules = bySupertype.get(type.getName());
      if (rules != null) {
        chosen.addAll(rules);
      }
      for (Class<?> implemented : type.getInterfaces()) {
        addInherited(implemented, chosen);
      }
      addInherited(type.getSuperclass(), chosen);
    }
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
